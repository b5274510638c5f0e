package moves

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

// SplitLine reads a line of a script or the prompt: perhaps "Ann:", perhaps
// "scrip", then words. It gives no words for a blank line or a comment. Commands
// are the verbs, beside the moves, that a line may start with.
func SplitLine(text string, players []events.Player, commands []string) (as string, line []string, err error) {
	as, text = cutBareName(text, players)
	line, err = words.Split(text, func(line []string) bool { return endsInNote(line, commands) })
	if err != nil {
		return "", nil, err
	}
	if as == "" {
		as, line = CutMover(line, commands)
	}
	if len(line) > 0 && strings.EqualFold(line[0], "scrip") {
		line = line[1:]
	}
	if as != "" && len(line) == 0 {
		return "", nil, words.Errorf("The move is missing after %q.", as+":").Try("moves")
	}
	if len(line) > 0 {
		line[0] = words.Hyphened(line[0])
	}
	return as, line, nil
}

// WithoutPastedMarks drops the prompts of a shell, and the marks with which a mail
// quotes, from the start of a line.
func WithoutPastedMarks(text string) string {
	for text = strings.TrimSpace(text); text != ""; {
		rest := strings.TrimSpace(text[1:])
		isPrompt := (text[0] == '$' || text[0] == '%') && (rest == "" || rest != text[1:])
		if text[0] != '>' && !isPrompt {
			break
		}
		text = rest
	}
	return text
}

// cutBareName takes pasted marks and a player's name off the front of a line. The name
// needs no quotes, though it holds one, or starts like a verb or like such a mark.
func cutBareName(text string, players []events.Player) (as, rest string) {
	rest = WithoutPastedMarks(text)
	for _, text := range []string{strings.TrimSpace(text), rest} {
		// The second is how the prompt of play names whoever is next.
		for _, mark := range []string{":", "> "} {
			before, after, found := strings.Cut(text, mark)
			if !found || strings.HasPrefix(text, "#") {
				continue
			}
			if name, err := words.Exact("player", before, players); err == nil {
				return string(name), after
			}
		}
	}
	return "", rest
}

// endsInNote reports whether the last of some words is the verb note, which free text follows.
func endsInNote(line, commands []string) bool {
	const most = 16 // No name or list of flags before a verb is longer.
	if len(line) > most || !strings.HasSuffix(strings.ToLower(line[len(line)-1]), "note") {
		return false
	}
	_, line = CutMover(line, commands)
	if len(line) > 0 && strings.EqualFold(line[0], "scrip") {
		line = line[1:]
	}
	return len(line) > 0 && strings.EqualFold(line[len(line)-1], "note") && (len(line) == 1 || words.IsFlag(line[0]))
}

// CutMover takes the words up to a colon off the front of a line, unless the
// line starts with a command: "note time: 10" names nobody.
func CutMover(line, commands []string) (as string, rest []string) {
	for i, word := range line {
		if name := strings.ToLower(word); i == 0 && (Exists(name) || slices.Contains(commands, name) || Directives[name] || name == "scrip") {
			break
		}
		if last, found := strings.CutSuffix(word, ":"); found {
			return strings.TrimSpace(strings.Join(line[:i], " ") + " " + last), line[i+1:]
		}
		if last, verb, found := strings.Cut(word, ":"); found {
			return strings.TrimSpace(strings.Join(line[:i], " ") + " " + last), append([]string{verb}, line[i+1:]...)
		}
	}
	return "", line
}

// Directives are the words of a script that are not commands.
var Directives = map[string]bool{"expect": true, "clock": true, "variant": true}

// ScriptLine writes a move as a line that SplitLine reads back.
func ScriptLine(by events.Player, typed string) string {
	if by == "" {
		return typed
	}
	name := string(by)
	if strings.ContainsAny(name, ":#") {
		name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return name + ": " + typed
}
