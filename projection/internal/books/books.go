// Package books keeps every game's money and shares, by double entry.
//
// All balances start at zero and change only in transfer, so each asset always
// sums to zero over the accounts. Whatever a game starts with is taken out of
// the Box, whose balances are therefore negative.
package books

import (
	"slices"

	"scrip/events"
	"scrip/projection/view"
)

// Account is a holder of money and shares.
type Account int

// Every game has the Box and the Bank, then its players, then its own accounts.
const (
	Box Account = iota
	Bank
	firstPlayer
)

// Stock is a kind of share, by its place in the list given to New.
type Stock int

// NoStock is for a payment that concerns no stock.
const NoStock Stock = -1

// Reason says in a few words why a transfer was made.
type Reason string

// Listener hears what happens in a game, in order.
type Listener func(view.Happening)

// Books are the balances of one game.
type Books struct {
	*headings
	// balances has a row for each account: its cash, then its shares by stock.
	balances []int64
	listener Listener
	// why is the arithmetic behind the next transfer, and onRound is called as a round opens.
	why     string
	onRound func()
	digest  string // of the balances, or "" if they have changed since
	// lines has each account's part of the digested text, which is empty once the account
	// has changed. It is nil until the first digest, and clones do not share it.
	lines [][]byte
}

// headings is the part of the books that never changes, shared by clones.
type headings struct {
	currency events.Currency
	accounts []string
	stocks   []string
	players  int
	width    int
	digested func() (rows, columns []heading)
}

// New opens empty books. The accounts named in others follow the players'.
func New(currency events.Currency, players []events.Player, others, stocks []string) *Books {
	h := &headings{currency: currency, stocks: stocks, players: len(players), width: 1 + len(stocks)}
	h.accounts = append(make([]string, 0, int(firstPlayer)+len(players)+len(others)), "box", "bank")
	for _, name := range players {
		h.accounts = append(h.accounts, string(name))
	}
	h.accounts = append(h.accounts, others...)
	h.digested = digestOrder(h)
	return &Books{headings: h, balances: make([]int64, len(h.accounts)*h.width)}
}

// Clone copies the books. Nobody listens to the copy.
func (b *Books) Clone() *Books {
	return &Books{headings: b.headings, balances: slices.Clone(b.balances), digest: b.digest}
}

// Of is a player's account.
func Of(seat events.Seat) Account { return firstPlayer + Account(seat) }

// Other is the account of the i-th name in the others given to New.
func (b *Books) Other(i int) Account { return firstPlayer + Account(b.players+i) }

// Seat is the player whose account this is, or NoSeat.
func (b *Books) Seat(a Account) events.Seat {
	if seat := events.Seat(a - firstPlayer); seat >= 0 && int(seat) < b.players {
		return seat
	}
	return events.NoSeat
}

// Accounts names all accounts, indexed by Account. Do not change it.
func (b *Books) Accounts() []string { return b.accounts }

// Stocks names all stocks, indexed by Stock. Do not change it.
func (b *Books) Stocks() []string { return b.stocks }

// Currency is how this game writes money.
func (b *Books) Currency() events.Currency { return b.currency }

// Cash is the money in an account.
func (b *Books) Cash(a Account) events.Money { return events.Money(b.balances[int(a)*b.width]) }

// Held is the shares of a stock in an account.
func (b *Books) Held(a Account, s Stock) events.Shares {
	return events.Shares(b.balances[int(a)*b.width+1+int(s)])
}

// Pay moves money. Whether the payer has it is for the rules to check.
func (b *Books) Pay(from, to Account, amount events.Money, why Reason, about Stock) {
	b.transfer(from, to, 0, int64(amount), why, about)
}

// Give moves shares. Whether the giver has them is for the rules to check.
func (b *Books) Give(from, to Account, s Stock, shares events.Shares, why Reason) {
	b.transfer(from, to, 1+int(s), int64(shares), why, s)
}

func (b *Books) transfer(from, to Account, column int, amount int64, why Reason, about Stock) {
	arithmetic := b.why
	if b.why = ""; amount == 0 || from == to {
		return
	}
	b.balances[int(from)*b.width+column] -= amount
	b.balances[int(to)*b.width+column] += amount
	if b.digest = ""; b.lines != nil {
		b.lines[from], b.lines[to] = b.lines[from][:0], b.lines[to][:0]
	}
	if b.listener == nil {
		return
	}
	t := &view.Transfer{From: b.accounts[from], To: b.accounts[to], Reason: string(why), Why: arithmetic}
	if about != NoStock {
		t.Stock = b.stocks[about]
	}
	if column == 0 {
		t.Amount = events.Money(amount)
	} else {
		t.Shares = events.Shares(amount)
	}
	b.listener(view.Happening{Transfer: t})
}

// Listen sets who hears of transfers and sentences from now on; nil for nobody.
func (b *Books) Listen(l Listener) { b.listener = l }

// Narrating reports whether anybody listens. On a hot path, ask before calling Narrate,
// whose arguments may cost an allocation.
func (b *Books) Narrating() bool { return b.listener != nil }

// Report passes a happening on to the listener, who must be there.
func (b *Books) Report(h view.Happening) { b.listener(h) }

// Because gives the listener the arithmetic behind the next transfer, formatted
// as by Narrate. On a hot path, ask Narrating first.
func (b *Books) Because(format string, args ...any) {
	if b.listener != nil {
		b.why = b.currency.Sprintf(format, args...)
	}
}

// Changed tells the listener why a price, a president or the phase has changed.
func (b *Books) Changed(what string, format string, args ...any) {
	if b.listener != nil {
		b.listener(view.Happening{Cause: &view.Cause{Change: what, Why: b.currency.Sprintf(format, args...)}})
	}
}

// WatchRounds sets who is called as each round opens.
func (b *Books) WatchRounds(watch func()) { b.onRound = watch }

// RoundOpens is for the rules to call once a new round has its name, and before
// anything happens in it.
func (b *Books) RoundOpens() {
	if b.onRound != nil {
		b.onRound()
	}
}

// Narrate tells the listener what happened, formatted by Currency.Sprintf.
func (b *Books) Narrate(format string, args ...any) {
	if b.listener != nil {
		b.listener(view.Happening{Text: b.currency.Sprintf(format, args...)})
	}
}
