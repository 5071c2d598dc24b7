<?php

// The block and the shortcode, which both come to one <ionah-tower>.

declare(strict_types=1);

namespace Ionah;

/**
 * What the build took from Ionah's own tables; see www/tools/wordpress.ts.
 *
 * @return array{options: string[], prose: string[], escapes: array<string, string>, builtIn: string[], hash: string}
 */
function tables(): array
{
    static $tables;
    return $tables ??= wp_json_file_decode(__DIR__ . '/tables.json', ['associative' => true]);
}

function address(string $file): string
{
    return add_query_arg('ver', tables()['hash'], plugins_url($file, __FILE__));
}

function register(): void
{
    wp_register_script('ionah', address('ionah.js'), [], null);
    wp_register_script('ionah-languages', address('languages.js'), ['ionah'], null);
    $packages = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-html-entities'];
    wp_register_script('ionah-editor', address('editor.js'), $packages, null);
    wp_localize_script('ionah-editor', 'ionahSite', [
        'scripts' => [address('ionah.js'), address('languages.js')],
        'lang' => get_locale(),
    ]);
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\block']);
    add_shortcode('ionah', __NAMESPACE__ . '\shortcode');
}

/** @param array{options: array<mixed>} $attributes */
function block(array $attributes): string
{
    return '<div ' . get_block_wrapper_attributes() . '>' . tower($attributes['options']) . '</div>';
}

/** @param array<int|string, string>|string $written Flags have numbers for keys. With no options it is a string. */
function shortcode(array|string $written): string
{
    $options = [];
    foreach (is_array($written) ? $written : [] as $name => $value) {
        $options += is_int($name) ? [strtolower($value) => ''] : [$name => $value];
    }
    return '<div class="wp-block-ionah-tower">' . tower($options) . '</div>';
}

/** @param array<mixed> $stored */
function tower(array $stored): string
{
    $known = array_flip(tables()['options']);
    $options = [];
    foreach (array_filter(array_intersect_key($stored, $known), 'is_scalar') as $name => $value) {
        $options[$name] = read($name, is_string($value) ? $value : json_encode($value));
    }
    // A kiosk fills the window, and would hide the other posts of a list.
    if (!is_singular()) {
        unset($options['kiosk']);
    }
    wp_enqueue_script(needsLanguages($options) ? 'ionah-languages' : 'ionah');

    $attributes = '';
    foreach ($options as $name => $value) {
        $attributes .= " $name=\"" . escape($value) . '"';
    }
    return "<ionah-tower$attributes></ionah-tower>" . noteOn(array_keys(array_diff_key($stored, $known)));
}

/** WordPress adds entities as it saves, and a word processor curls the quotes round a value. */
function read(string $name, string $stored): string
{
    $text = strtr(html_entity_decode($stored, ENT_QUOTES | ENT_HTML5, 'UTF-8'), tables()['escapes']);
    return in_array($name, tables()['prose'], true) ? $text : str_replace(['“', '”', '„', '″'], '', $text);
}

/** Later filters would run a shortcode in brackets, and make paragraphs of lines. */
function escape(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;']);
}

/** @param array<string, string> $options */
function needsLanguages(array $options): bool
{
    $tag = trim($options['lang'] ?? '') ?: get_locale();
    $offersAll = strtolower(trim($options['controls'] ?? '')) === 'full';
    return $offersAll || !in_array(strtolower((string) strtok($tag, '-_')), tables()['builtIn'], true);
}

/**
 * Only those who write posts see it.
 *
 * @param array<int|string> $unknown
 */
function noteOn(array $unknown): string
{
    if (!$unknown || !current_user_can('edit_posts')) {
        return '';
    }
    return '<p lang="en">Ionah has no such option: ' . escape(implode(', ', $unknown)) . '</p>';
}
