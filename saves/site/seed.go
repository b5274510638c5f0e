package site

import (
	"cmp"
	"slices"
	"strings"
)

// seed is the state of the site's random numbers, which it keeps below 2^31.
type seed int64

const seeds = 1 << 31

// seed is the game's own or, failing that, the first number in its id.
func (f *file) seed() (seed, error) {
	digits, negative := strings.CutPrefix(f.Settings.Seed.text, "-")
	if strings.ContainsFunc(digits, notDigit) {
		return 0, badFile("its seed, %.40q, is not a whole number", f.Settings.Seed.text)
	}
	if digits == "" {
		for digits = range strings.FieldsFuncSeq(f.ID.text, notDigit) {
			break
		}
	}
	// A seed may be longer than any integer type.
	var s seed
	for _, digit := range digits {
		s = (10*s + seed(digit-'0')) % seeds
	}
	if negative {
		s = (seeds - s) % seeds
	}
	return s, nil
}

func notDigit(r rune) bool { return r < '0' || r > '9' }

// shuffle draws a number for each name in turn, and sorts the names by them.
func (s seed) shuffle(names []string) []string {
	drawn := make(map[string]seed, len(names))
	for _, name := range names {
		s = (1103515245*s + 12345) % seeds
		drawn[name] = s
	}
	return slices.SortedFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(drawn[a], drawn[b]) })
}

// seedFor finds a seed that shuffles names into an order of them. No title draws
// more than six, and every order of six comes within the first few thousand seeds.
func seedFor(names, order []string) seed {
	s := seed(1)
	for !slices.Equal(s.shuffle(names), order) {
		s++
	}
	return s
}
