package saves

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"scrip/events"
	"scrip/projection"
)

// cheats make a false copy of a club's game, and say where it must be caught.
var cheats = []struct {
	name string
	kind events.Fault
	line events.Seq
	by   events.Player
	make func(*club) []*events.Line
}{
	{"an old move edited and the chain recomputed", events.Forged, 10, "Bob", func(c *club) []*events.Line {
		// Ann can sign her own lines again, but not the cut that followed them.
		edited := c.play(c.at(7), "Ann", &events.Enter{Square: 18}, &events.Roll{})
		return rechained(edited.Lines(), c.log.Lines()[9])
	}},
	{"a move made for another player", events.Forged, 10, "Bob", func(c *club) []*events.Line {
		return c.forge(c.at(9).Lines(), "Ann", c.as("Bob", c.log.Lines()[9].Event))
	}},
	{"an aside made for another player", events.Forged, 11, "Bob", func(c *club) []*events.Line {
		return c.forge(c.log.Lines(), "Ann", c.as("Bob", &events.Job{Job: "diver"}))
	}},
	{"chosen dice", events.Forged, 9, "Ann", func(c *club) []*events.Line {
		roll := *c.log.Lines()[8].Event.(*events.Roll)
		roll.Dice = []events.Die{6, 6}
		return c.forge(c.at(8).Lines(), "Ann", c.as("Ann", &roll))
	}},
	{"a chosen secret", events.Forged, 10, "Bob", func(c *club) []*events.Line {
		return c.forge(c.at(9).Lines(), "Bob", c.as("Bob", &events.Cut{Reveal: events.Reveal{Secret: "lucky", Commit: events.Hash{1}}}))
	}},
	{"a cut that records false dice", events.Forged, 10, "Bob", func(c *club) []*events.Line {
		cut := *c.log.Lines()[9].Event.(*events.Cut)
		cut.Dice = []events.Die{cut.Dice[0]%6 + 1, cut.Dice[1]}
		return c.forge(c.at(9).Lines(), "Bob", c.as("Bob", &cut))
	}},
	{"a cut by the thrower", events.Illegal, 10, "Ann", func(c *club) []*events.Line {
		return c.forge(c.at(9).Lines(), "Ann", c.as("Ann", c.log.Lines()[9].Event))
	}},
	{"a second throw by a fork", events.Forked, 8, "Ann", func(c *club) []*events.Line {
		return c.play(c.at(7), "Ann", &events.Enter{Square: 18}, &events.Roll{}).Lines()
	}},
	{"a second throw by undoing the roll", events.Illegal, 11, "Ann", func(c *club) []*events.Line {
		return c.forge(c.log.Lines(), "Ann", c.as("Ann", &events.Undo{Line: 9}))
	}},
	{"a second throw by undoing all back to before the roll", events.Illegal, 11, "Ann", func(c *club) []*events.Line {
		return c.forge(c.log.Lines(), "Ann", c.as("Ann", &events.Undo{Line: 8, Onward: true}))
	}},
	{"a sale between roll and cut", events.Illegal, 10, "Ann", func(c *club) []*events.Line {
		return c.forge(c.at(9).Lines(), "Ann", c.as("Ann", &events.Sell{Stock: "alcoa", Shares: 1}))
	}},
	{"a correction without consent", events.Illegal, 11, "Ann", func(c *club) []*events.Line {
		return c.forge(c.log.Lines(), "Ann", c.as("Ann", &events.Correct{From: "Bob", To: "Ann", Amount: 1, Reason: "mine"}))
	}},
	{"a stamp from the future", events.Postdated, 11, "Ann", func(c *club) []*events.Line {
		say := c.as("Ann", &events.CallTime{})
		say.Time = noon.AddDate(0, 0, 2)
		return c.forge(c.log.Lines(), "Ann", say)
	}},
	{"a house rule changed in line 1", events.Forged, 2, "Ann", func(c *club) []*events.Line {
		return rechained(c.begin("test", "win_target=6000").Lines()[:1], c.log.Lines()[1:]...)
	}},
	{"a house rule changed and every line signed again", events.Forged, 1, "Ann", func(c *club) []*events.Line {
		return c.begin("test", "win_target=6000").Lines()
	}},
	{"a key swapped", events.Forged, 4, "Bob", func(c *club) []*events.Line {
		c.keys["Bob"] = c.keys["Mallory"]
		return c.play(c.at(3), "Bob", &events.Join{}).Lines()
	}},
	{"a seat taken without its key's consent", events.Forged, 11, "Bob", func(c *club) []*events.Line {
		c.keys["Bob"] = c.keys["Mallory"]
		log := c.play(c.at(10), "Bob", &events.Proposal{Key: c.keys["Mallory"].Public()})
		return c.play(c.play(log, "Ann", &events.Vote{Accept: true}), trio[2], &events.Vote{Accept: true}).Lines()
	}},
	{"one signature stripped", events.Forged, 9, "Ann", func(c *club) []*events.Line {
		lines := slices.Clone(c.log.Lines())
		lines[8] = new(*lines[8])
		lines[8].Sig = nil
		return lines
	}},
	{"all signatures stripped and the game called local", events.Forged, 1, "Ann", func(c *club) []*events.Line {
		log, err := projection.New(marketHeader(c.t), c.as("Ann", nil))
		must(c.t, err)
		return log.Lines()
	}},
	{"a move replayed from another game", events.Forged, 8, "Ann", func(c *club) []*events.Line {
		return rechained(c.at(7).Lines(), c.begin("other").Lines()[7])
	}},
	{"an aside replayed from another game", events.Forged, 11, "Bob", func(c *club) []*events.Line {
		return rechained(c.log.Lines(), c.play(c.begin("other"), "Bob", &events.Job{Job: "diver"}).Lines()[10])
	}},
	{"an aside replayed from this game", events.Doubled, 11, "Bob", func(c *club) []*events.Line {
		return rechained(c.log.Lines(), c.log.Lines()[4])
	}},
}

func TestCheatsAreRefused(t *testing.T) {
	for _, cheat := range cheats {
		t.Run(cheat.name, func(t *testing.T) {
			c := newClub(t)
			lines := cheat.make(c)
			_, byMail := c.receive(lines)
			if !bytes.Equal(contentOf(t, c.path), Encode(c.log.Lines())) {
				t.Error("the log was changed")
			}
			must(t, os.WriteFile(c.path, Encode(lines), 0o644))
			_, looking := c.home.Open(c.path, noon)
			_, moving := c.home.Update(c.path, noon, func(*projection.Log) error { return nil })
			for _, err := range []error{byMail, looking, moving} {
				if by := wantDamage(t, err, cheat.kind, cheat.line); by != cheat.by {
					t.Errorf("%v names %s, want %s", err, by, cheat.by)
				}
			}
		})
	}
}
