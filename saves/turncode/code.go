// Package turncode writes and reads turn codes: the lines of a game that some
// other player may still lack, as text that a link or a chat can carry.
//
// A code attaches to a copy of the game at a move, by hash. Every line in it is
// signed, so it needs no trust: the log that it makes is checked like any other.
// docs/log-format.md specifies the text.
package turncode

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection"
)

// The limits on a code, in characters, and on what it unpacks to, in bytes.
const (
	// MaxInMail is the longest code that is put in a mail beside the whole log.
	MaxInMail   = 20_000
	maxLength   = 1_000_000
	maxUnpacked = 4 << 20
)

// ErrTooLong matches the error for lines that are too many for one code.
var ErrTooLong = fmt.Errorf("the others lack more than a turn code can hold, which is %d characters; send the whole log", maxLength)

// Code is a turn code's text.
type Code string

// For is the code that brings all the other players up to date. Until they have
// all joined, it holds the whole game.
func For(game *projection.Log, sender events.Player) (Code, error) {
	lines := game.Lines()
	h := head{Game: game.ID(), From: sender, After: heldByAll(game, sender)}
	if h.After > 0 {
		h.Hash = lines[h.After-1].Hash
	}
	return pack(h, lines[h.After:])
}

// heldByAll is the latest move that every other player has made, followed with a
// move, or named as seen. It is 0 if one of them has written nothing.
func heldByAll(game *projection.Log, sender events.Player) events.Seq {
	held := map[events.Player]events.Seq{}
	for _, line := range game.Lines() {
		move := line.Seq
		if events.IsAside(line.Event) {
			move = line.Seen.Move
		}
		held[line.By] = max(held[line.By], move)
	}
	var moves []events.Seq
	for _, name := range game.Header().Players {
		if name != sender {
			moves = append(moves, held[name])
		}
	}
	if len(moves) == 0 {
		return 0
	}
	return slices.Min(moves)
}

// Link is the address at which a page opens the code, or the code alone if there
// is no page. A browser sends nothing after the # to the page's host.
func (c Code) Link(page string) string {
	if page, _, _ = strings.Cut(page, "#"); page == "" {
		return string(c)
	}
	return page + "#" + string(c)
}

// IsPage reports whether an address is fit for links. A page holds its users' keys,
// so it must come over HTTPS, or from this very machine.
func IsPage(address string) bool {
	page, err := url.Parse(address)
	if err != nil || page.Hostname() == "" || page.User != nil || events.Printable(address) != address || strings.ContainsAny(address, `# <>"\`) {
		return false
	}
	ip, _ := netip.ParseAddr(page.Hostname())
	return page.Scheme == "https" || page.Scheme == "http" && (ip.IsLoopback() || strings.EqualFold(page.Hostname(), "localhost"))
}
