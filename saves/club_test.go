package saves

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"scrip/events"
	"scrip/projection"
)

// club is a postal game as Bob's machine has accepted it:
//
//	1 new   2-7 joins and jobs   8 Ann: enter   9 Ann: roll   10 Bob: cut
type club struct {
	t    testing.TB
	keys map[events.Player]*events.Key
	home Home
	path string
	log  *projection.Log
}

func newClub(t testing.TB) *club {
	c := &club{t: t, keys: map[events.Player]*events.Key{}, path: filepath.Join(t.TempDir(), "game.jsonl")}
	for _, name := range append(trio[:3:3], "Mallory") {
		home := Home(t.TempDir())
		key, err := home.MakeKey()
		must(t, err)
		if c.keys[name] = key; name == "Bob" {
			c.home = home
		}
	}
	c.log = c.begin("test")
	must(t, c.home.Create(c.path, c.log))
	return c
}

func (c *club) begin(nonce string, set ...string) *projection.Log {
	header := marketHeader(c.t, append(set, "starting_cash=5000", "time_limit=1d")...)
	header.Postal, header.Nonce = true, nonce
	log, err := projection.New(header, c.as("Ann", nil))
	must(c.t, err)
	for _, name := range trio {
		c.play(log, name, &events.Join{}, &events.Job{Job: "policeman"})
	}
	c.play(log, "Ann", &events.Enter{Square: 6}, &events.Roll{})
	return c.play(log, "Bob", &events.Cut{})
}

func (c *club) as(by events.Player, e events.Event) projection.Say {
	return projection.Say{By: by, Event: e, Time: noon, Key: c.keys[by]}
}

func (c *club) play(log *projection.Log, by events.Player, said ...events.Event) *projection.Log {
	c.t.Helper()
	for _, e := range said {
		_, err := log.Play(c.as(by, e))
		must(c.t, err)
	}
	return log
}

// at is a copy of the first n lines, to play on.
func (c *club) at(n events.Seq) *projection.Log {
	log, err := c.log.At(n)
	must(c.t, err)
	return log
}

// forge adds a line as a changed scrip would: well formed, signed with signer's
// key, and checked by nothing.
func (c *club) forge(lines []*events.Line, signer events.Player, say projection.Say) []*events.Line {
	line, err := events.NewLine(say.By, say.Time, say.Event)
	must(c.t, err)
	lastMove := lines[0]
	for _, l := range lines {
		if !events.IsAside(l.Event) {
			lastMove = l
		}
	}
	if line.Books = lastMove.Books; events.IsAside(say.Event) {
		line.Books, line.Seen = "", events.Seen{Lines: events.Seq(len(lines)), Move: lastMove.Seq}
	}
	line.Chain(lines[len(lines)-1])
	line.Sig = c.keys[signer].Sign(line.Claim(lines[0].Hash, lastMove.Hash))
	return append(slices.Clip(lines), line)
}

// rechained is lines followed by copies of others, with new hashes and old signatures.
func rechained(lines []*events.Line, others ...*events.Line) []*events.Line {
	lines = slices.Clone(lines)
	for _, other := range others {
		line := *other
		line.Chain(lines[len(lines)-1])
		lines = append(lines, &line)
	}
	return lines
}

// receive is Bob's machine taking in a mailed copy.
func (c *club) receive(lines []*events.Line) (Received, error) {
	theirs, err := Parse(bytes.NewReader(Encode(lines)))
	if err != nil {
		return Received{}, err
	}
	return c.home.Receive(c.path, theirs, noon)
}
