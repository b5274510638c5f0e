// Package verbs is what every command shares: its flags, its console, and the way
// to its log. The commands themselves are in a package for each group of help. Each
// reads its flags, calls the session and hands the answer to a table.
package verbs

import (
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/projection"
)

// Verb is a command.
type Verb struct {
	words.Usage
	// At adds the flag --at, which Call.Open obeys.
	At  bool
	Run func(*Call) error
}

// GlobalFlags are those that every command takes.
var GlobalFlags = []words.Flag{
	{Name: "game", Aliases: []string{"g"}, Variable: "SCRIP_GAME", About: "the log `FILE` (default: SCRIP_GAME, or the only *.jsonl here)"},
	moves.AsFlag,
	{Name: "json", Kind: words.Switch, About: "answer in JSON"},
	{Name: "help", Kind: words.Switch, Aliases: []string{"h"}, About: "explain the command"},
}

// AllFlags lists the verb's own flags, and then those that it shares.
func (v *Verb) AllFlags() []words.Flag {
	flags := slices.Clip(v.Flags)
	if v.At {
		flags = append(flags, words.Flag{Name: "at", About: "use the position after line `N`, or at the start of a round: SR4, OR4.2, R12"})
	}
	return append(flags, GlobalFlags...)
}

// List is all of scrip's commands, in the order of their names.
type List []*Verb

// Named finds a command in any letter case, or gives nil.
func (l List) Named(name string) *Verb {
	if i := slices.IndexFunc(l, func(v *Verb) bool { return strings.EqualFold(v.Name, name) }); i >= 0 {
		return l[i]
	}
	return nil
}

// Names lists what the commands are called.
func (l List) Names() (names []string) {
	for _, v := range l {
		names = append(names, v.Name)
	}
	return names
}

// Viewing makes a verb's Run from a function that shows the opened game.
func Viewing(show func(*Call, *projection.Log) error) func(*Call) error {
	return func(c *Call) error {
		game, err := c.Open()
		if err != nil {
			return err
		}
		return show(c, game)
	}
}

// Usages lists all that a command stands for. A name such as "buy" is a different
// move in each family.
func (v *Verb) Usages() (all []*words.Usage) {
	for _, m := range moves.All() {
		if m.Name == v.Name {
			all = append(all, &m.Usage)
		}
	}
	if len(all) == 0 {
		return []*words.Usage{&v.Usage}
	}
	return all
}

// Usages lists all that the commands stand for.
func (l List) Usages() (all []*words.Usage) {
	for _, v := range l {
		all = append(all, v.Usages()...)
	}
	return all
}
