package session

import (
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// Verdict is what verify found in one log.
type Verdict struct {
	Game        string        `json:"game"`
	OK          bool          `json:"ok"`
	Lines       int           `json:"lines,omitzero"`
	Fingerprint string        `json:"fingerprint,omitzero"`
	Error       *Problem      `json:"error,omitzero"`
	Warnings    []string      `json:"warnings,omitempty"`
	Dice        *DiceReport   `json:"dice,omitzero"`
	Ruling      *RulingReport `json:"ruling,omitzero"`
}

// VerdictOn describes a log, or the error that opening or auditing it gave.
func VerdictOn(path string, game *projection.Log, err error) Verdict {
	if err != nil {
		return Verdict{Game: path, Error: new(ProblemOf(err))}
	}
	return Verdict{Game: path, OK: true, Lines: len(game.Lines()), Fingerprint: game.Fingerprint(), Warnings: game.Postal().Warnings}
}

// DiceReport is what verify --dice adds to a verdict.
type DiceReport struct {
	Throws []projection.Throw `json:"throws"`
	Spread []Total            `json:"spread"`
}

// Total is how often two dice made a sum, and how often fair ones would on average.
type Total struct {
	Total    int     `json:"total"`
	Thrown   int     `json:"thrown"`
	Expected float64 `json:"expected"`
}

// DiceOf lists a game's throws, and their spread.
func DiceOf(game *projection.Log) *DiceReport {
	const sides = 6
	report, thrown, throws := new(DiceReport), map[int]int{}, 0
	for e := range game.Walk() {
		if e.Throw == nil {
			continue
		}
		report.Throws = append(report.Throws, *e.Throw)
		if dice := e.Throw.Dice; len(dice) == 2 {
			thrown[int(dice[0]+dice[1])]++
			throws++
		}
	}
	for sum := 2; sum <= 2*sides && throws > 0; sum++ {
		ways := min(sum-1, 2*sides+1-sum)
		report.Spread = append(report.Spread, Total{sum, thrown[sum], float64(throws*ways) / (sides * sides)})
	}
	return report
}

// RulingReport is what verify --set adds to a verdict.
type RulingReport struct {
	Set     []string `json:"set"`
	Matters bool     `json:"matters"`
	// Line is the first at which the ruling matters, and What is what it changes.
	Line events.Seq    `json:"line,omitzero"`
	By   events.Player `json:"by,omitzero"`
	Move string        `json:"move,omitzero"`
	What string        `json:"what,omitzero"`
}

// RulingOf finds the first line at which other rulings would matter.
func RulingOf(game *projection.Log, set []string) (*RulingReport, error) {
	amended, err := variants.Amend(game.Header(), set)
	if err != nil {
		return nil, err
	}
	d, err := game.Under(amended)
	if d == nil {
		return &RulingReport{Set: set}, err
	}
	return &RulingReport{set, true, d.Line.Seq, d.Line.By, d.Line.Event.Words(), d.What}, nil
}
