package session

import (
	"fmt"
	"slices"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// WrittenPosition is the start of a round, as a variant file.
type WrittenPosition struct {
	Round string     `json:"round"`
	Line  events.Seq `json:"line"`
	// Command starts a game from the file, and Variant is the file's text.
	Command string `json:"command"`
	Variant string `json:"variant"`
}

// WritePosition writes the round that is named, or the one that has just opened
// at a line, or for "" at the end of the log. File is what the variant will be called.
func WritePosition(game *projection.Log, at, file string) (WrittenPosition, error) {
	round, found := game.FindOpening(at)
	if !found {
		var err error
		if game, round, err = justOpened(game, at); err != nil {
			return WrittenPosition{}, err
		}
	}
	text, err := game.WriteRound(round)
	if file == "-" {
		file = "position.toml"
	}
	command := fmt.Sprintf("new -g from-%s.jsonl --players %s --variant %s", round.Name, events.Quote(prose.Join(game.Header().Players, ",")), events.Quote(file))
	heading := fmt.Sprintf("# %s as %s opens, at line %d. Play it with:\n#   scrip %s\n", TitleLabel(game.Header().Title), round.Name, round.Line, command)
	return WrittenPosition{round.Name, round.Line, command, heading + string(text)}, err
}

// justOpened is the game up to a line, and its round if no move has been made in that yet.
func justOpened(game *projection.Log, at string) (then *projection.Log, round view.RoundStart, err error) {
	line := events.Seq(len(game.Lines()))
	if at != "" {
		if line, err = moves.LineOrRound(game, at); err != nil {
			return nil, round, err
		}
	}
	if then, err = game.At(line); err != nil {
		return nil, round, err
	}
	rounds := then.Openings()
	round = rounds[len(rounds)-1]
	for entry := range then.Walk() {
		if entry.Line.Seq > round.Line && entry.State == projection.Effective && !events.IsAside(entry.Line.Event) {
			return nil, round, midRound(game.Openings(), round, line)
		}
	}
	return then, round, nil
}

func midRound(rounds []view.RoundStart, in view.RoundStart, line events.Seq) error {
	near := fmt.Sprintf("%s opened at line %d", in.Name, in.Line)
	if i := slices.IndexFunc(rounds, func(r view.RoundStart) bool { return r.Line > line }); i >= 0 {
		near += fmt.Sprintf(", and %s opens at line %d", rounds[i].Name, rounds[i].Line)
	}
	return words.Errorf("A position is written as a round opens, and line %d is in the middle of one. %s.", line, near).Try("position --at " + in.Name)
}
