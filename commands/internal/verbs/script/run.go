package script

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/expect"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/variants"
)

// scriptRun is a script being played on a game in memory.
type scriptRun struct {
	*verbs.Call
	file, folder string
	lines        []string
	// commands are the words that may start a line.
	commands []string
	// done is the number of lines that have been played.
	done int
	// now is the real clock, and clock what a clock line has put in its place.
	now, clock time.Time
	variant    *variants.Variant
	// request is what the new line asks for.
	request variants.Request
	game    *projection.Log
	// position serves a run of expect lines, and is nil after a move.
	position       expect.Position
	transcript     *screen.Screen
	moves, expects int
	// created is set if the script made its own log.
	created bool
}

func (s *scriptRun) failed(err error) error {
	failure := &session.ScriptError{File: s.file, Line: s.done + 1, Text: s.lines[s.done], Err: err}
	if _, unmet := errors.AsType[*expect.Failure](err); unmet {
		const recent = 5
		failure.Recent = slices.Collect(session.History(s.game, session.HistoryFilter{Last: new(recent)}))
	}
	return failure
}

func (s *scriptRun) play(game *projection.Log) error {
	for s.game = game; s.done < len(s.lines); s.done++ {
		as, line, err := moves.SplitLine(s.lines[s.done], game.Header().Players, s.commands)
		if err == nil && len(line) > 0 {
			err = s.step(cmp.Or(as, s.String("as")), line)
		}
		if err != nil {
			return s.failed(err)
		}
	}
	return nil
}

func (s *scriptRun) step(as string, line []string) error {
	name := strings.ToLower(line[0])
	switch v := s.Verbs.Named(name); {
	case name == "expect" && len(line) > 1 && strings.EqualFold(line[1], "refused"):
		return s.expectRefused(as, line[2:])
	case name == "expect":
		return s.expect(line[1:])
	case name == "clock":
		return s.setClock(line[1:])
	case name == "new" || name == "variant":
		return words.Errorf("%s must come before all moves of a script, and only once.", name).Try("help script")
	case name == "join":
		return s.join(v, as, line[1:])
	case v != nil && v.Group == words.Looking:
		return s.view(v, line)
	case v != nil && !moves.Exists(name):
		return moves.NotIn(s.game.Header().Title, name)
	}
	entry, err := s.move(as, line)
	if err != nil {
		return err
	}
	if s.moves++; !s.Bool("quiet") && !s.JSON() {
		tables.Narrate(s.transcript, entry)
	}
	return nil
}

// view shows the position so far. It draws no file, which a dry run or a later
// failure could not take back.
func (s *scriptRun) view(v *verbs.Verb, line []string) error {
	flags, _, _ := words.TakeFlags(line, v.AllFlags())
	if slices.ContainsFunc(flags, func(flag string) bool { return strings.HasPrefix(flag, "--output=") }) {
		return words.Errorf("A script writes no file but its log. Leave out -o.")
	}
	s.transcript.Blank()
	draft := *s.Console
	draft.Out, draft.Draft, draft.Device = s.transcript, s.game, draft.Against(nil)
	return s.Dispatch(&draft, line)
}

func (s *scriptRun) move(as string, line []string) (projection.Entry, error) {
	s.position = nil
	return s.ApplyWords(s.game, s.time(), as, line)
}

func (s *scriptRun) time() time.Time {
	if s.clock.IsZero() {
		return s.now
	}
	return s.clock
}

func (s *scriptRun) setClock(args []string) (err error) {
	if s.clock, err = words.Time("The clock", strings.Join(args, " ")); err == nil && s.clock.After(s.now) {
		return words.Errorf("The clock cannot be set to the future. Start the script's game at an earlier time.")
	}
	return err
}

func (s *scriptRun) expect(line []string) (err error) {
	if s.expects++; s.position == nil {
		if s.position, err = expect.Read(s.game.Status()); err != nil {
			return err
		}
	}
	s.position.AddBoard(s.game, line)
	return s.position.Check(line)
}

// expectRefused judges the words after "expect refused": [CODE] [NAME:] MOVE.
func (s *scriptRun) expectRefused(as string, line []string) error {
	s.expects++
	failure := &expect.Failure{What: "refused", Wanted: "a refusal", Actual: "the move is legal"}
	var code refusal.Code
	if len(line) > 1 && !moves.Exists(strings.ToLower(line[0])) {
		if first := refusal.Code(strings.ToLower(line[0])); isRefusalCode(first) {
			code, failure.Wanted, line = first, string(first), line[1:]
		}
	}
	named, line := moves.CutMover(line, s.commands)
	_, err := s.move(cmp.Or(named, as), line)
	if err == nil {
		return failure
	}
	switch refused := session.ProblemOf(err); {
	case refused.Exit != session.ExitRefused:
		return err
	case code != "" && refused.Code != code:
		failure.Actual = string(refused.Code) + " (" + refused.Message + ")"
		return failure
	}
	return nil
}

func isRefusalCode(code refusal.Code) bool {
	return slices.ContainsFunc(refusal.Rules(), func(r *refusal.Rule) bool { return r.Code == code })
}
