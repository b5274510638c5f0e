package commands

import (
	"regexp"
	"strings"
	"testing"
)

func TestNewcomerFinishesAGameByTypingTheFirstSuggestion(t *testing.T) {
	inEmptyFolder(t)
	suggestion := regexp.MustCompile(`(?m)^  scrip (\S+(?: \S+)*)`)
	answer := mustRun(t, "", "new", "--players", "Ann,Bob", "--seed", "1", "--set", "win_target=5000")
	for range 500 {
		next := suggestion.FindStringSubmatch(answer)
		if next == nil {
			break
		}
		answer = mustRun(t, "", strings.Fields(next[1])...)
	}
	if !regexp.MustCompile(`(?s)\$[\d,]+ +winner\n.*The game is over: \w+ wins`).MatchString(answer) {
		t.Errorf("the last answer is\n%s", answer)
	}
}
