package saves

import (
	"os"
	"path/filepath"
	"time"

	"scrip/events"
	"scrip/projection"
)

// Home is the folder of a user's key and settings, and of the last copy of each
// postal game that this machine accepted. It is made when first needed.
type Home string

// DefaultHome is SCRIP_HOME, or else "scrip" in the user's config folder. It is
// empty if there is neither, which only a postal game minds.
func DefaultHome() Home {
	if dir := os.Getenv("SCRIP_HOME"); dir != "" {
		return Home(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Home(filepath.Join(config, "scrip"))
}

// Machine is the home with the disk that it is on.
func (h Home) Machine() Machine { return Machine{Store: Disk{}, Home: h} }

// KeyPath is where the player's key is, or will be.
func (h Home) KeyPath() string { return h.Machine().KeyPath() }

// Key is Machine.Key on the disk.
func (h Home) Key() (*events.Key, error) { return h.Machine().Key() }

// MakeKey is Machine.MakeKey on the disk.
func (h Home) MakeKey() (*events.Key, error) { return h.Machine().MakeKey() }

// Create is Machine.Create on the disk.
func (h Home) Create(path string, log *projection.Log) error { return h.Machine().Create(path, log) }

// Open is Machine.Open on the disk.
func (h Home) Open(path string, now time.Time) (*projection.Log, error) {
	return h.Machine().Open(path, now)
}

// Update is Machine.Update on the disk.
func (h Home) Update(path string, now time.Time, change func(*projection.Log) error) (*projection.Log, error) {
	return h.Machine().Update(path, now, change)
}

// Receive is Machine.Receive on the disk.
func (h Home) Receive(path string, theirs *projection.Log, now time.Time) (Received, error) {
	return h.Machine().Receive(path, theirs, now)
}

// Settle is Machine.Settle on the disk.
func (h Home) Settle(path string, theirs *projection.Log, stands Side, say projection.Say) (*projection.Log, projection.Entry, error) {
	return h.Machine().Settle(path, theirs, stands, say)
}

// Concede is Machine.Concede on the disk.
func (h Home) Concede(path string, theirs *projection.Log, say projection.Say) (*projection.Log, projection.Entry, error) {
	return h.Machine().Concede(path, theirs, say)
}
