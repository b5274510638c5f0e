package script

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// opening reads as far as the first move. If a new line comes before that, it
// returns the game that the line describes.
func (s *scriptRun) opening() (fresh *projection.Log, err error) {
	for ; fresh == nil && s.done < len(s.lines); s.done++ {
		// The players are not known yet, but "New York: roll" is a move. A colon in
		// a time or a flag has a hyphen before it.
		before, _, colon := strings.Cut(s.lines[s.done], ":")
		as, line, err := moves.SplitLine(s.lines[s.done], nil, s.commands)
		if err != nil || as != "" || colon && !strings.ContainsAny(before, "-#"+words.Dashes) {
			break
		}
		if len(line) == 0 {
			continue
		}
		switch name := strings.ToLower(line[0]); {
		case name == "clock":
			err = s.setClock(line[1:])
		case name == "variant":
			err = s.readVariant()
		case name == "new":
			fresh, err = s.begin(line[1:])
		case s.Verbs.Named(name) == nil && !moves.Directives[name]:
			// It may be a misspelt new, so it is named before a log is looked for.
			err = words.Unknown("command", line[0], s.commands)
		default:
			return nil, s.variantUnused()
		}
		if err != nil {
			return nil, s.failed(words.WithHint(err, "help script"))
		}
	}
	if fresh == nil {
		return nil, s.variantUnused()
	}
	return fresh, nil
}

// readVariant reads the TOML between a line "variant" and a line "end".
func (s *scriptRun) readVariant() (err error) {
	if s.variant != nil {
		return words.Errorf("A script has only one variant. Put all its keys in the first.")
	}
	block := s.lines[s.done+1:]
	end := slices.IndexFunc(block, func(line string) bool { return strings.EqualFold(moves.WithoutPastedMarks(line), "end") })
	if end < 0 {
		return words.Errorf("The variant has no line \"end\".")
	}
	if !strings.EqualFold(strings.TrimSpace(block[end]), "end") {
		for i, line := range block[:end] {
			block[i] = moves.WithoutPastedMarks(line)
		}
	}
	// Blank lines in front make the TOML's line numbers those of the script.
	text := strings.Repeat("\n", s.done+1) + strings.Join(block[:end], "\n")
	if s.variant, err = variants.Read("script", strings.NewReader(text)); err == nil {
		s.done += end + 1
	}
	return err
}

func (s *scriptRun) variantUnused() error {
	if s.variant == nil {
		return nil
	}
	return words.Errorf("%s has a variant, but no new line after it.", s.file).Try("help script")
}

// begin makes the game that a new line describes.
func (s *scriptRun) begin(line []string) (*projection.Log, error) {
	flags, args, err := words.Parse(line, append(slices.Clip(verbs.NewFlags), moves.AsFlag))
	if err != nil {
		return nil, err
	}
	wanted, err := verbs.NewGame(flags, args, s.folder, s.variant)
	if err != nil {
		return nil, err
	}
	s.request = wanted.Request
	wanted.Founder.As = cmp.Or(wanted.Founder.As, s.String("as"))
	return s.NewGame(wanted, s.time())
}

// playIfUnplayed lets a script with a new line run on a log that exists, if
// that is the same game and nobody has moved yet.
func (s *scriptRun) playIfUnplayed(game, fresh *projection.Log) error {
	a, b := game.Header(), fresh.Header()
	if s.request.Revision == 0 {
		// A script that names no revision plays the one that the log has.
		s.request.Revision = a.Revision
		if same, err := variants.Resolve(s.request); err == nil {
			b = same
		}
	}
	alike := a.Title == b.Title && a.Revision == b.Revision && slices.Equal(a.Players, b.Players) &&
		slices.Equal(a.Rules, b.Rules) && slices.Equal(a.Components, b.Components) && slices.Equal(a.Start, b.Start)
	if !alike || len(game.Lines()) > len(fresh.Lines()) {
		return words.Errorf("The script starts a new game, and %s holds another. Name a new log with -g, or use --dry-run.",
			s.NewPath()).Try("script -g other.jsonl " + events.Quote(s.Args[0]))
	}
	return s.play(game)
}
