package t18eu_test

import (
	"strconv"
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

// start is a position in a round and a phase, with some more lines.
func start(round, phase string, lines ...string) string {
	return "[start]\nturn = 2\nround = '" + round + "'\nphase = '" + phase + "'\n" + strings.Join(lines, "\n") + "\n"
}

// minor gives one to a player, with some more keys.
func minor(number int, owner, keys string) string {
	id := strconv.Itoa(number)
	return "players." + owner + ".shares." + id + " = 100\ncompanies." + id + " = { " + keys + " }"
}

// corporation has a president who holds so much of it, and some more keys.
func corporation(id, president string, percent int, keys string) string {
	return "players." + president + ".shares." + id + " = " + strconv.Itoa(percent) + "\ncompanies." + id + " = { " + keys + " }"
}

func TestFounding(t *testing.T) {
	paris := start("stock", "2", minor(1, "Ann", "cash = 30"), minor(3, "Bob", ""))
	late := start("stock", "5")
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "the corporation pays for its tokens", Variant: paris, Play: "par BNR 70", Want: "BNR.cash 40; next BNR; step home"},
		{
			Name: "a minor merges into it for a share", Variant: paris, Play: "par BNR 70; token A10 0",
			Want: "Ann.shares.BNR 30; BNR.cash 70; BNR.trains 2; BNR.tokens A10; BNR.tokens_left 4; 1.name; next Bob",
		},
		{Name: "the home is the city of the founder's minor", Variant: paris, Play: "par BNR 70; token A10 1", Refused: "bad-token"},
		{Name: "it takes a minor before phase 5", Variant: paris, Play: "par BNR 70; token A10 0; pass; par DR 70", Refused: "cannot-start"},
		{Name: "a free city on that hex will not do", Variant: start("stock", "2", minor(1, "Ann", "")), Play: "par BNR 70; token A10 1", Refused: "bad-token"},
		{
			Name: "on the site it does, and nothing merges", Set: "site_quirks=true", Variant: start("stock", "2", minor(1, "Ann", "")),
			Play: "par BNR 70; token A10 1", Want: "Ann.shares.BNR 20; 1.president Ann",
		},
		{Name: "it cannot be sold until it has operated", Variant: paris, Play: "par BNR 70; token A10 0; pass; pass; sell_shares BNR 10", Refused: "too-early-to-sell"},
		{Name: "from phase 5 any free city will do", Variant: late, Play: "par BNR 70; token F9 0", Want: "Ann.shares.BNR 20; BNR.tokens F9"},
		{Name: "but not Hamburg", Variant: late, Play: "par BNR 70; token G2 0", Refused: "bad-token"},
		{
			Name: "a late float sells the rest to the bank", Variant: late, Play: "par BNR 70; token F9 0" + strings.Repeat("; buy_share BNR treasury 10", 3),
			Want: "BNR.floated true; BNR.unsold.pool 50; BNR.cash 600; BNR.price 70",
		},
		{Name: "a position may leave the home to be chosen", Variant: start("stock", "2", corporation("BNR", "Bob", 20, "par = 70")), Play: "token F9 0", Want: "BNR.tokens F9; next Ann"},
	})
}

func TestExchange(t *testing.T) {
	const founded = "par BNR 70; token A10 0; "
	paris := start("stock", "2", minor(1, "Ann", ""), minor(3, "Bob", "cash = 25"), minor(13, "Bob", ""))
	crowded := func(ann, bob string) string {
		return start("stock", "3", minor(1, "Ann", "trains = "+ann), minor(3, "Bob", "trains = "+bob))
	}
	exchange := "exchange treasury minor=3 for=BNR"
	overLimit := start("stock", "3", minor(13, "Ann", ""), corporation("BNR", "Ann", 70, "par = 70, tokens = ['F9']"))
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "a shared hex connects", Variant: paris, Play: founded + exchange, Want: "Bob.shares.BNR 10; Bob.cash 450; BNR.cash 65; BNR.trains 2 2; 3.cash 0; next BNR"},
		{Name: "the corporation may take the token", Variant: paris, Play: founded + exchange + "; token A10 1", Want: "BNR.tokens A10 A10; 3.name; next Cy"},
		{Name: "or let it go", Variant: paris, Play: founded + exchange + "; pass", Want: "BNR.tokens A10; 3.name; next Cy"},
		{Name: "but place none elsewhere", Variant: paris, Play: founded + exchange + "; token F9 0", Refused: "bad-token"},
		{Name: "a minor has to be connected", Variant: paris, Play: founded + "exchange treasury minor=13 for=BNR", Refused: "bad-minor-exchange"},
		{Name: "and the player's own", Variant: paris, Play: founded + "pass; " + exchange, Refused: "bad-minor-exchange"},
		{
			Name: "a corporation that has operated takes none", Variant: start("stock", "3", minor(3, "Ann", ""), corporation("BNR", "Bob", 50, "par = 70, tokens = ['A10']")),
			Play: exchange, Refused: "bad-minor-exchange",
		},
		{Name: "a Pullman comes along", Variant: crowded("['3']", "['2', 'P']"), Play: founded + exchange, Want: "BNR.trains 2 3 P"},
		{
			Name: "a discard comes before the token", Variant: crowded("['2', '2']", "['2', '3']") + `tiles = { B9 = "9/1", C8 = "202/1" }` + "\n" + minor(2, "Cy", ""),
			Play: founded + exchange + "; pass; exchange treasury minor=2 for=BNR", Want: "step discard; next BNR",
		},
		{Name: "who can do nothing is not asked", Variant: start("stock", "2", minor(1, "Ann", ""), minor(3, "Bob", ""), "players.Ann.cash = 0"), Want: "next Bob"},
		{Name: "the site asks them", Set: "site_quirks=true", Variant: start("stock", "2", minor(1, "Ann", ""), "players.Ann.cash = 0"), Want: "next Ann"},
		{Name: "owning a minor does not excuse a sale", Variant: overLimit, Play: "pass", Refused: "must-sell"},
		{Name: "on the site it does", Set: "site_quirks=true", Variant: overLimit, Play: "pass", Want: "next Bob"},
	})
}

func TestFinalExchange(t *testing.T) {
	// BNR has the other city of Paris, and DR that of Berlin.
	final := func(bnr string, more ...string) string {
		return start("stock", "5", append(more, corporation("BNR", "Cy", 50, "par = 100, "+bnr), corporation("DR", "Cy", 50, "par = 70, tokens = ['J5/1']"),
			minor(3, "Ann", "cash = 40, trains = ['4']"), minor(9, "Ann", ""), minor(13, "Bob", "trains = ['3']"))...)
	}
	usual, pooled := final("tokens = ['A10']"), final("tokens = ['A10'], pool = 50")
	const exchange = "exchange treasury minor=3 for=BNR"
	const fromPool = "exchange pool minor=3 for=BNR"
	noTokens := final("tokens = ['A10', 'F9', 'D7', 'E6', 'J11']")
	called := start("operating", "4", corporation("BNR", "Bob", 50, "par = 70, cash = 1700, tokens = ['F9']"), minor(3, "Ann", ""), minor(13, "Cy", ""))
	railtest.Run(t, "18EU", []railtest.Case{
		{
			Name: "the buyer of the first 5 starts, after the set", Variant: "trains.4.count = 0\n" + called,
			Play: "done; done; pass; buy_train 5 500; done; done; done; done", Want: "step final exchange; next Cy",
		},
		{Name: "a corporation that has operated takes a minor", Variant: usual, Play: exchange + "; token A10 1", Want: "BNR.trains 4; Ann.shares.BNR 10; next Bob"},
		{Name: "nothing is bought", Variant: usual, Play: "buy_share BNR treasury 10", Refused: "not-now"},
		{Name: "a connected minor cannot be given up", Variant: usual, Play: "pass", Refused: "must-exchange-minor"},
		{Name: "an unconnected one can", Variant: usual, Play: exchange + "; pass; pass", Want: "13.name; trains.0.name 3; trains.0.discarded true; next Ann"},
		{Name: "the treasury comes before the pool", Variant: final("tokens = ['A10'], pool = 10"), Play: fromPool, Refused: "bad-minor-exchange"},
		{Name: "a pool share brings the corporation nothing", Variant: pooled, Play: fromPool, Want: "BNR.trains; BNR.cash 0; 3.name; Ann.shares.BNR 10; next Bob"},
		{Name: "on the site that player moves again", Set: "site_quirks=true", Variant: pooled, Play: fromPool, Want: "next Ann"},
		{Name: "a corporation with no token left is not asked", Variant: noTokens, Play: exchange, Want: "3.name; next Bob"},
		{Name: "the site asks it", Set: "site_quirks=true", Variant: noTokens, Play: exchange + "; token A10 1", Refused: "bad-token"},
		{Name: "the Pullman goes at once", Variant: final("tokens = ['A10'], trains = ['5', 'P']"), Play: exchange, Want: "BNR.trains 4 5"},
		{Name: "other discards wait", Variant: final("tokens = ['A10'], trains = ['5', '5']"), Play: exchange + "; pass", Want: "BNR.trains 4 5 5; next Bob"},
		{
			Name: "until the last minor has gone", Variant: final("tokens = ['A10'], trains = ['5', '5']"),
			Play: exchange + "; pass; pass; exchange treasury minor=9 for=DR; pass; discard 4", Want: "BNR.trains 5 5; step stock; next Ann",
		},
	})
}
