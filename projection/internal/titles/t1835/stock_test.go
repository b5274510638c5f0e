package t1835_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// soldOut has Cy hold all of BY and SX, so that BA is on sale.
const soldOut = `[start]
players.Cy.shares = { BY = 100, SX = 100 }
companies.BY = {}
companies.SX = {}
`

// operated has one major that may be sold, and the holdings of Ann, Bob and Cy in it. More keys may follow.
func operated(id, home, ann, bob, cy string) string {
	return "[start]\ncompanies." + id + ".tokens = ['" + home + "']\nplayers.Ann.shares." + id + " = " + ann +
		"\nplayers.Bob.shares." + id + " = " + bob + "\nplayers.Cy.shares." + id + " = " + cy + "\n"
}

func TestBuying(t *testing.T) {
	ms := "majors.MS.on_sale_after = { BA = 0, WT = 0, HE = 0 }\n[start]\nturn = 1"
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "a floated major gets what its IPO fetches", Variant: operated("BY", "O15", "50", "0", "0"), Play: "buy_share BY ipo 10", Want: "BY.cash 552"},
		{Name: "BA waits for BY and SX", Variant: "[start]\nturn = 1", Play: "par BA 84", Refused: "not-on-sale-yet"},
		{Name: "its par is fixed", Variant: soldOut, Play: "par BA 92", Refused: "not-a-par-price"},
		{Name: "it has no marker until it floats, and is worth par", Variant: soldOut, Play: "par BA 84", Want: "BA.price 0; Ann.cash 432; Ann.worth 600"},
		{Name: "PR waits for BA's presidency", Variant: soldOut, Play: "buy_share PR ipo 10", Refused: "not-on-sale-yet"},
		{Name: "and is then sold with no president", Variant: soldOut, Play: "par BA 84; buy_share PR ipo 10", Want: "Bob.cash 446; PR.cash 0; PR.president"},
		{Name: "PR cannot be started", Variant: soldOut, Play: "par BA 84; par PR 154", Refused: "cannot-start"},
		{Name: "nor can it be sold before it forms", Variant: soldOut + "players.Ann.shares.PR = 10", Play: "sell_shares PR 10", Refused: "lot-not-held"},
		{Name: "the IPO sells in the order of the list", Variant: ms, Play: "par MS 80; buy_share MS ipo 10", Refused: "share-not-there"},
		{Name: "MS floats on its third certificate", Variant: ms, Play: "par MS 80; buy_share MS ipo 20; buy_share MS ipo 20", Want: "MS.cash 480; MS.price 80; MS.tokens C13"},
		{
			Name: "a buyer picks from the pool", Variant: operated("MS", "C13", "50", "0", "0") + "companies.MS.pool = 30",
			Play: "buy_share MS pool 20 double=true", Want: "Ann.cash 440; MS.unsold.pool 10",
		},
		{
			Name: "the purchase that makes 80% gets no extra room", Variant: "players.3.cert_limit = 6\n" + operated("BY", "O15", "70", "0", "0"),
			Play: "buy_share BY ipo 10", Refused: "certificate-limit",
		},
		{
			Name: "the next one does", Variant: "players.3.cert_limit = 7\n" + operated("BY", "O15", "80", "0", "0"),
			Play: "buy_share BY ipo 10", Want: "Ann.certificates 8; Ann.certificate_limit 8",
		},
	})
}

func TestSelling(t *testing.T) {
	by := operated("BY", "O15", "60", "10", "0") + "companies.BY.cell = [2, 6]\nplayers.Cy.shares.SX = 20\ncompanies.SX = {}\n"
	// Ann has the president's certificate and a 10% one, and Bob a 20% one and one of 10%.
	level := operated("BA", "L6", "30", "30", "40") + "companies.BA.double = 'Bob'\nplayers.Cy.cash = 0\n"
	// Ann has the president's certificate and two of 10%, and Bob a 20% one and two of 10%.
	both := operated("BA", "L6", "40", "40", "20") + "companies.BA.double = 'Bob'\n"
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "any sale drops the price one row", Variant: by, Play: "sell_shares BY 30", Want: "Ann.cash 1008; BY.price 124"},
		{Name: "a later sale of the turn fetches the same", Variant: by, Play: "sell_shares BY 30; buy_share SX ipo 10; sell_shares BY 10", Want: "Ann.cash 1056; BY.price 124"},
		{Name: "one of a later turn does not", Variant: by, Play: "sell_shares BY 10; pass; buy_share SX ipo 10; pass; pass; sell_shares BY 10", Want: "Ann.cash 860; BY.price 114"},
		{Name: "sales alone are a pass", Variant: by, Play: "sell_shares BY 10; " + passes(3), Want: "round operating; priority Ann"},
		{Name: "a major has to have operated", Variant: "[start]\nplayers.Ann.shares.BY = 60\ncompanies.BY = {}", Play: "sell_shares BY 10", Refused: "too-early-to-sell"},
		{Name: "a 20% certificate is sold whole", Variant: operated("MS", "C13", "60", "0", "0"), Play: "sell_shares MS 30", Refused: "lot-not-held"},
		{Name: "small certificates go first", Variant: operated("MS", "C13", "100", "0", "0"), Play: "sell_shares MS 40", Want: "Ann.certificates 3"},
		{Name: "unless one large one is asked for", Variant: operated("MS", "C13", "100", "0", "0"), Play: "sell_shares MS 40 double=true", Want: "Ann.certificates 4"},
		{Name: "or two", Variant: operated("MS", "C13", "100", "0", "0"), Play: "sell_shares MS 40 doubles=2", Want: "Ann.certificates 5; Ann.cash 920"},
		{Name: "the outgoing president chooses the swap", Variant: both, Play: "sell_shares BA 10", Want: "step swap; next Ann; BA.president Bob"},
		{Name: "and may take two shares", Variant: both, Play: "sell_shares BA 10; swap BA false", Want: "Ann.certificates 3; Bob.certificates 2"},
		{Name: "or, by a pass, the one certificate", Variant: both, Play: "sell_shares BA 10; pass", Want: "Ann.certificates 2; step stock"},
		{Name: "a sale that needs the two shares leaves no choice", Variant: both, Play: "sell_shares BA 30", Want: "step stock; Ann.certificates 1; Bob.certificates 2"},
		{Name: "a sale of the certificate that was swapped", Variant: both, Play: "sell_shares BA 20 double=true", Want: "step stock; Ann.certificates 2; Bob.certificates 3"},
		{Name: "the one who is not president sells as any other", Variant: level, Play: "sell_shares BA 30", Want: "BA.president Cy; Ann.shares.BA"},
		{
			Name: "half a presidency needs small certificates", Variant: operated("MS", "C13", "20", "20", "20"),
			Play: "sell_shares MS 10", Refused: "lot-not-held",
		},
		{Name: "and is sold if there are", Variant: operated("BY", "O15", "20", "20", "10"), Play: "sell_shares BY 10", Want: "BY.president Bob; Ann.shares.BY 10"},
	})
}

func TestNationalising(t *testing.T) {
	// Bob has a 20% certificate, and Cy two of 10%.
	ol := operated("OL", "D6", "60", "20", "20") + "companies.OL.price = 66\ncompanies.OL.double = 'Bob'\n"
	prussian := "[start]\nphase = '5'\nplayers.Ann.shares.PR = 95\nplayers.Bob.shares.PR = 5\ncompanies.PR = {}"
	railtest.Run(t, "1835", []railtest.Case{
		{
			Name: "it costs one and a half times the value", Players: 4, Variant: ol, Play: "nationalise OL 20 Bob",
			Want: "Ann.cash 277; Bob.cash 673; Ann.certificate_limit 16; OL.price 66",
		},
		{Name: "rounded down", Variant: prussian, Play: "nationalise PR 5 Bob", Want: "Bob.cash 715"},
		{Name: "half is not enough", Variant: operated("BY", "O15", "50", "10", "0"), Play: "nationalise BY 10 Bob", Refused: "cannot-nationalise"},
		{Name: "a certificate is not split", Variant: ol, Play: "nationalise OL 10 Bob", Refused: "cannot-nationalise"},
		{Name: "it is the turn's purchase", Variant: ol, Play: "nationalise OL 10 Cy; nationalise OL 10 Cy", Refused: "one-purchase"},
		{Name: "not after a sale", Variant: operated("BY", "O15", "70", "10", "0"), Play: "sell_shares BY 10; nationalise BY 10 Bob", Refused: "sold-this-round"},
		{Name: "the other player has not sold", Variant: operated("BY", "O15", "60", "10", "0"), Play: "nationalise BY 10 Bob; pass; buy_share BY ipo 10", Want: "Bob.shares.BY 10"},
	})
}
