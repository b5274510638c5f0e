package saves

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection"
)

// ordersPath is the file of the home that holds the private orders of a game.
func (m Machine) ordersPath(game events.Hash) string {
	return filepath.Join(string(m.Home), "orders", game.String()[:32]+".json")
}

// PrivateOrders are the standing orders that this machine keeps out of a game's log.
// If their file cannot be read it warns, and there are none.
func (m Machine) PrivateOrders(log *projection.Log) (kept projection.PrivateOrders) {
	if !log.Header().Postal || m.Home == "" {
		return kept
	}
	file := m.ordersPath(log.ID())
	text, err := readSmall(m.Store, file)
	if err == nil {
		err = json.Unmarshal(text, &kept, json.RejectUnknownMembers(true))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		m.warn("Your private orders in %s cannot be read, so they play nothing. Give them again, or withdraw them with: order none --private", file)
		return projection.PrivateOrders{}
	}
	return kept
}

func (m Machine) keepOrders(game events.Hash, kept projection.PrivateOrders) error {
	file := m.ordersPath(game)
	text, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	return m.lockedAtHome(file, func() error {
		switch {
		case len(kept.Orders) > 0:
			return m.Store.Write(file, append(text, '\n'), Private)
		case m.Store.Exists(file):
			return m.Store.Remove(file)
		}
		return nil
	})
}

// keepOrdersAfter is keepOrders once a move has landed, which must be acknowledged. Orders
// that have missed a move of their owner's stop, so the failure does no harm.
func (m Machine) keepOrdersAfter(game events.Hash, kept projection.PrivateOrders) {
	if err := m.keepOrders(game, kept); err != nil {
		m.warn("Your private orders could not be brought up to date, and may stop: %v.", err)
	}
}

// GivePrivate keeps a standing order on this machine, and makes any move that it has
// at once. Of sub it uses Event, By and Time.
func (m Machine) GivePrivate(path string, sub projection.Submission) (log *projection.Log, done projection.Ordered, err error) {
	file := m.Store.Resolve(path)
	if !m.Store.Exists(file) {
		return nil, done, m.withWayBack(path, inFile(path, noLog()))
	}
	err = m.Store.Locked(file, Shared, func() (err error) {
		if log, err = m.open(path, sub.Time, writing); err == nil && log.Header().Postal {
			sub.Key, err = m.Key()
		}
		if err != nil {
			return err
		}
		kept := m.PrivateOrders(log)
		if done, err = log.GivePrivate(&kept, sub); err != nil {
			return err
		}
		if len(done.Entries) == 0 {
			return m.keepOrders(log.ID(), kept)
		}
		m.warnOfLeap(log, len(log.Lines())-len(done.Entries))
		if err := m.store(file, log); err != nil {
			return err
		}
		m.keepOrdersAfter(log.ID(), kept)
		return nil
	})
	return log, done, err
}

// playPrivate makes the moves of this machine's private orders in memory. It returns
// what to call once the log has been saved.
func (m Machine) playPrivate(log *projection.Log, now time.Time) (done projection.Ordered, saved func()) {
	kept := m.PrivateOrders(log)
	if len(kept.Orders) == 0 {
		return done, func() {}
	}
	// The copy that has arrived is sound, so it is taken in whatever becomes of the orders.
	key, err := m.Key()
	if err == nil {
		done, err = log.PlayPrivate(&kept, projection.Submission{Time: now, Key: key})
	}
	if err != nil {
		m.warn("Your private orders could not play: %v", err)
	}
	if len(done.Entries) > 0 {
		m.warnOfLeap(log, len(log.Lines())-len(done.Entries))
	}
	return done, func() { m.keepOrdersAfter(log.ID(), kept) }
}

// noteOwnLines tells the private orders of the lines that this machine has added after so many.
func (m Machine) noteOwnLines(log *projection.Log, before int) {
	kept := m.PrivateOrders(log)
	if len(kept.Orders) == 0 {
		return
	}
	if why := log.NoteOwnLines(&kept, events.Seq(before+1)); why != "" {
		m.warn("Your private orders are withdrawn: %s.", why)
	}
	m.keepOrdersAfter(log.ID(), kept)
}
