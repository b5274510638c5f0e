package events

import (
	"strings"
	"testing"
)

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
