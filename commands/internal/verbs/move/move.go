// Package move makes a command of each move. The moves themselves, such as buy and
// sell, are read in the package moves.
package move

import (
	"slices"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

// Verbs has one command for each name of a move. The family is not known until the
// log is open, so a command takes the flags of every move of its name.
func Verbs() (list verbs.List) {
	for _, m := range moves.All() {
		if v := list.Named(m.Name); v != nil {
			v.Flags = slices.Concat(v.Flags, m.Flags)
		} else {
			list = append(list, &verbs.Verb{Usage: words.Usage{Name: m.Name, Group: m.Group, Syntax: "...", Flags: m.Flags}, Run: play})
		}
	}
	return list
}

func play(c *verbs.Call) error {
	_, line, err := words.TakeFlags(c.Line, verbs.GlobalFlags)
	if err != nil {
		return err
	}
	s, err := c.Game()
	if err != nil {
		return err
	}
	return c.ShowPlayed(s.Play(c.String("as"), append([]string{c.Name}, line...)))
}
