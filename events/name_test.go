package events

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// An invisible mark takes a name off the short cut for ASCII, and must change nothing.
func TestASCIINamesFoldLikeOthers(t *testing.T) {
	for c := range rune(utf8.RuneSelf) {
		name := fmt.Sprintf("%cAb%c%cc%c", c, c, c, c)
		if plain, marked := FoldName(name), FoldName(name+"\u200b"); plain != marked {
			t.Errorf("%q folds to %q, but with a mark to %q", name, plain, marked)
		}
	}
}

func TestCheckNames(t *testing.T) {
	if err := CheckNames([]Player{"Mary Ann", "Zoë", "Zoe", "安娜", "علی\u200cرضا", "O'Neil"}); err != nil {
		t.Error(err)
	}
	for _, names := range [][]Player{
		{"Ann", "ANN"}, {"Zoë", "Zoe\u0308"}, {"Straße", "STRASSE"}, {"Ann", "Ａnn"}, {"Ann", "A\u200bnn"}, {"A B", "A  B"},
		{""}, {"\u200b"}, {" Ann"}, {"A\x1b[2J"}, {"A\nB"}, {"A\u202eB"}, {"\xff"}, {Player(strings.Repeat("x", 65))},
	} {
		if CheckNames(names) == nil {
			t.Errorf("%q were accepted", names)
		}
	}
}
