// A logo is only ever the source of an <img>, where an SVG can neither run script nor fetch.

export const MAX_LOGO_MEGABYTES = 1;

export type LogoFault = "logoTooLarge" | "logoNoImage";

export function isLogo(address: string): boolean {
  const longest = MAX_LOGO_MEGABYTES * 2 ** 20 * 1.34;
  return address.length < longest && /^data:image\/[\w.+-]+;base64,[\w+/=]+$/.test(address);
}

/** The file as a `data:` address, once the browser has shown that it is a picture. */
export async function readLogo(file: File): Promise<{ logo: string } | { fault: LogoFault }> {
  if (!file.type.startsWith("image/")) return { fault: "logoNoImage" };
  if (file.size > MAX_LOGO_MEGABYTES * 2 ** 20) return { fault: "logoTooLarge" };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const logo = String(reader.result);
  try {
    await Object.assign(new Image(), { src: logo }).decode();
    return { logo };
  } catch {
    return { fault: "logoNoImage" };
  }
}
