package words

import "math"

// Group is a task under which help lists commands.
type Group int

// The groups, in the order of help.
const (
	Starting Group = iota
	Looking
	MarketMoves
	RailMoves
	Recording
	Scripting
	Posting
	Agreeing
	Auditing
	Exchanging
	Helping
)

// IsFamily reports whether a group holds the moves of some titles only.
func (g Group) IsFamily() bool { return g == MarketMoves || g == RailMoves }

// Headings are what help calls the groups.
var Headings = [...]string{
	Starting:    "Start a game",
	Looking:     "See the position",
	MarketMoves: "Move in Stock Market",
	RailMoves:   "Move in a rail title",
	Recording:   "In any game",
	Scripting:   "Scripts and what-ifs",
	Posting:     "Play by post",
	Agreeing:    "Agree with the others",
	Auditing:    "Check and mend a log",
	Exchanging:  "Pictures and other programs",
	Helping:     "Help",
}

// Usage is what help says about a verb or a move.
type Usage struct {
	Name  string
	Group Group
	// Syntax shows the arguments, as "STOCK N|all", with what is optional in [].
	// A command without any refuses arguments.
	Syntax string
	// Summary is one short line, in lower case. About is paragraphs, or empty.
	Summary, About string
	// Examples are whole commands without "scrip" in front. There must be one.
	Examples []string
	Flags    []Flag
}

// Misused says how a command is typed, and shows an example.
func (u *Usage) Misused() error {
	if u.Syntax == "" {
		return Errorf("%s takes no arguments.", u.Name).Try(u.Examples[0])
	}
	return Errorf("Type it as: %s %s", u.Name, u.Syntax).Try(u.Examples[0])
}

// Many is the most arguments, for Counted, of a command that takes any number.
const Many = math.MaxInt

// Counted checks that there are from least to most arguments.
func (u *Usage) Counted(args []string, least, most int) error {
	if len(args) < least || len(args) > most {
		return u.Misused()
	}
	return nil
}
