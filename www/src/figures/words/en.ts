import type { Phrase } from "../../api";
import type { Word as TowerWord } from "../../words";

// The keys are public, and share `registerLanguage` with the tower's, so none may repeat one.
export const en = {
  // Shared
  figureLimit: "This figure shows {count} disks at most.",
  figureNoAlgorithm: "This figure knows no algorithm for this puzzle.",
  figureNoMoves: "There are no moves to show.",
  figureAsTable: "As a table",
  figureAlgorithm: "Algorithm",
  figureDisk: "Disk",
  figureMove: "Move",
  figureClassic: "classic",
  figureSemiFree: "semi-free",
  figureShortest: "shortest",
  figureNumbered: "“{name}”",

  // <ionah-counter>
  counterBinary: "Counting in binary",
  counterTernary: "Counting in base 3",
  counterCaption: "One wheel for each disk. Disk 1 is the top one.",
  counterMade: "Moves made: {count}",
  counterLeft: "Moves to go: {count}",
  counterStart: "Make a move, and watch which wheels turn.",
  counterMoved: "The highest wheel to turn was {disk}, and disk {disk} moved from {from} to {to}.",
  counterOffCourse:
    "The tower has left the solution, so the rule does not apply. Undo to get back.",
  counterNoRule:
    "The counting rule does not apply here. It holds for the classic algorithm and for “100”.",
  counterBases: "One number, four ways",
  counterNumber: "Type any number",
  counterBase: "Base {base}",

  // <ionah-steps>
  stepsHeading: "The solution in chapters",
  stepsCarry: "Carry disks {top}–{bottom} from {from} to {to}",
  stepsMove: "Move disk {disk} from {from} to {to}",
  stepsDisks: "carry {top}–{bottom}",
  stepsDisk: "disk {disk}",
  stepsOffCourse: "The tower has left this solution.",
  stepsLimit: "This figure opens {count} levels at most.",

  // <ionah-table>
  tableHeading: "Moves per disk",
  tableCaption:
    "In a tower of N disks, the k-th disk from the bottom moves P(k) times. S(N) is the sum.",
  tableGuess: "Find the rule: what is S({count})?",
  tableCheck: "Check",
  tableReveal: "Show the rule",
  tableRight: "Right!",
  tableTooLow: "It is more than that.",
  tableTooHigh: "It is less than that.",
  tableNoNumber: "Type a whole number.",
  tableNoRule:
    "These follow no rule as short as the others’. Up to 6 disks the sums are those of “62”.",
  tableRuler:
    "When each disk moves, for N = {count}: one mark a move, as long as the disk’s number from the top.",
  tableTurns: "Its moves",

  // <ionah-ratios>
  ratiosRace: "A race at one speed",
  ratiosProgress: "{made} of {length}",
  ratiosCurves: "Where the names come from",
  ratiosCaption:
    "Each algorithm’s moves as a share of those of “100”. The dotted lines are the limits.",

  // <ionah-crossings>
  crossingsHeading: "Colour crossings",
  crossingsRed: "red, above the line",
  crossingsBlue: "blue, below it",
  crossingsRing: "crossing",
  crossingsPlain: "Only a magnetic tower has colours to cross.",

  // <ionah-map>
  mapHeading: "The map of all positions",
  mapHere: "Positions: {count}. You are at {position}.",
  mapArrived: "That is the goal.",
  mapTrail: "your trail",
  mapWay: "shortest way on",
  mapColours: "Disk 1: ● red up, ○ blue up",
  mapPosition: "Position",
  mapPart: "Lies on",
  mapThreePosts: "This figure shows 3 posts at most.",

  // <ionah-legend>
  legendHeading: "The Tower of Brahma",
  legendPace: "At one move a second",
  legendMade: "Moves made",
  legendLeft: "Moves to go",
  legendTime: "Time left",
  legendSince: "The priests began on",
  legendNow: "Just now",
  legendBigBang: "At the Big Bang",
  legendUntouched: "The bottom {count} of the 64 disks have never moved.",
  legendNotBegun: "The priests have yet to begin.",
  legendTooLarge: "This puzzle is past the limit up to which the fewest moves can be found.",

  // <ionah-balance>
  balanceHeading: "The two-pan balance",
  balanceLoad: "Load: {load}",
  balanceNext: "Next load",
  balanceWeight: "Weight {weight}",
  balanceLeft: "Left pan",
  balanceOff: "Off the balance",
  balanceRight: "Right pan",
  balanceLeftHeavy: "The left pan is heavier.",
  balanceRightHeavy: "The right pan is heavier.",
  balanceLevel: "Balanced!",
  balanceHintLeft: "Put the {weight} on the left, beside the load.",
  balanceHintOff: "Take the {weight} off.",
  balanceHintRight: "Put the {weight} on the right.",
  balanceNoWay: "These weights cannot weigh {load}.",
  balanceTernary: "In balanced ternary: {digits}",
  balanceDigits: "Each weight counts: {digits}",
  balanceEachOnce: "These weights weigh every load from 1 to {total}, each in just one way.",
  balanceEach: "These weights weigh every load from 1 to {total}, some in more than one way.",
  balanceMisses: "These weights miss {count} of the loads up to {total}: {loads}",
  balanceOwn: "Try weights of your own",
  balanceBadWeights: "Type 1 to {count} whole numbers that add up to {total} at most.",
} satisfies Record<string, Phrase> & { [word in TowerWord]?: never };

export type Catalogue = Record<keyof typeof en, Phrase>;
