package moves

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"scrip/events"
)

func TestLinesAreReadAsPeopleTypeThem(t *testing.T) {
	players := []events.Player{"Ann", "Mary Lou", "O'Brien", "> x"}
	for typed, want := range map[string]string{
		// These are read as a shell reads them.
		`note "it's your turn" --as Ann # why`: `|note|it's your turn|--as|Ann`,
		`note 'it'\''s \ #1'`:                  `|note|it's \ #1`,
		`note it\'s a\ b C:\\x "say \"hi\""`:   `|note|it's|a b|C:\x|say "hi"`,
		`buy B\&O #cheap`:                      `|buy|B&O`,
		`new --players=Ann,"Mary Lou" ''`:      `|new|--players=Ann,Mary Lou|`,
		`expect winners ["Ann","Bob"]`:         `|expect|winners|[Ann,Bob]`,
		`# Ann: note it's`:                     ``,
		// A note keeps its text.
		`Ann: note it's Bob's turn`:                `Ann|note|it's|Bob's|turn`,
		`mary:note I'd take #2 # but not this`:     `mary|note|I'd|take|#2`,
		`scrip NOTE 'tis Bob's 5" “x” —as #`:       `|NOTE|'tis|Bob's|5"|“x”|—as|#`,
		`note the players' and the banks' C:\ a\b`: `|note|the|players'|and|the|banks'|C:\|a\b`,
		`note hi --as “Mary Lou”`:                  `|note|hi|--as|Mary Lou`,
		// So do names and paths.
		`new --players O'Brien,D'Arcy`:                     `|new|--players|O'Brien,D'Arcy`,
		`receive C:\mail\turn.eml \\club\games\ "D:\a b\"`: `|receive|C:\mail\turn.eml|\\club\games\|D:\a b\`,
		// These have been through a word processor, a manual or a mail.
		`$ scrip new –players “Mary Lou,Bob” —dice ‘table’`: `|new|--players|Mary Lou,Bob|--dice|table`,
		`expect “Mary Lou”.job doctor`:                      `|expect|Mary Lou.job|doctor`,
		`> >> % O'Brien: buy‑train 2`:                       `O'Brien|buy-train|2`,
		`“Mary Lou”: pass`:                                  `Mary Lou|pass`,
		`Ann> pass`:                                         `Ann|pass`,
		`> x: pass`:                                         `> x|pass`,
		`> # quoted`:                                        ``,
		`buy "PRR`:                                          `A quote is not closed: "PRR`,
	} {
		as, line, err := SplitLine(typed, players, []string{"new", "receive"})
		got := strings.Join(append([]string{as}, line...), "|")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s is read as %s, want %s", typed, got, want)
		}
	}
}

func TestQuotedTextReadsBack(t *testing.T) {
	chance, letters := rand.New(rand.NewPCG(1, 1)), []rune(`ab1 '"\#:-–“”‘’$>`)
	for range 20_000 {
		var text []rune
		for range 1 + chance.IntN(7) {
			text = append(text, letters[chance.IntN(len(letters))])
		}
		for _, verb := range []string{"note", "buy"} {
			typed := verb + " -- " + events.Quote(string(text)) + " " + events.Quote(string(text))
			if _, line, err := SplitLine(typed, nil, nil); err != nil || !slices.Equal(line, []string{verb, "--", string(text), string(text)}) {
				t.Fatalf("%s reads back as %q, %v", typed, line, err)
			}
		}
	}
}
