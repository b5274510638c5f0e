package events

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxNameLength is the most characters in a player's name.
const maxNameLength = 64

// FoldName is the form in which names are compared: blind to letter case, to
// Unicode's several spellings of one letter, to spacing and to invisible marks.
func FoldName(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
	return strings.Join(strings.Fields(folded), " ")
}

// CheckNames refuses players' names that could not be shown or told apart.
func CheckNames(players []Player) error {
	taken := make(map[string]Player, len(players))
	for _, player := range players {
		name := string(player)
		folded := FoldName(name)
		switch {
		case utf8.RuneCountInString(name) > maxNameLength:
			return fmt.Errorf("the name %.20q… is longer than %d characters", name, maxNameLength)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, SteersTerminal):
			return fmt.Errorf("the name %q holds a control character, or is not UTF-8", name)
		case folded == "":
			return errors.New("a player's name is empty")
		case name != strings.TrimSpace(name):
			return fmt.Errorf("the name %q starts or ends with a space", name)
		case taken[folded] != "":
			return fmt.Errorf("two players cannot be called %q and %q: names must differ by more than letter case", taken[folded], name)
		}
		taken[folded] = player
	}
	return nil
}

// Printable replaces each character that could steer a terminal or reorder the
// text around it, line breaks included.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if SteersTerminal(r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// SteersTerminal reports whether a character is one that Printable replaces.
func SteersTerminal(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
