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
	text = strings.TrimSpace(text)
	// A name may be typed bare, though it holds a quote or starts like a verb.
	if before, after, found := strings.Cut(text, ":"); found && !strings.HasPrefix(text, "#") {
		if name, err := words.Exact("player", before, players); err == nil {
			as, text = string(name), after
		}
	}
	if line, err = words.Split(text); err != nil {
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
	return as, line, nil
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

// ScriptLine writes a move as a line that splitLine reads back.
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
