package saves

import "io"

// Store holds files by name: logs, accepted copies and a key. Every check is
// made above it, so a game is guarded alike on a disk, in a test and in a browser.
type Store interface {
	// Resolve is the one name of a file that may have several.
	Resolve(name string) string
	// Exists reports whether a name is taken.
	Exists(name string) bool
	// List names the files in a folder.
	List(folder string) []string
	// Open reads a file. If there is none, the error matches fs.ErrNotExist.
	Open(name string) (io.ReadCloser, error)
	// Write replaces a file whole or not at all. The caller holds a lock.
	Write(name string, content []byte, who Access) error
	// Remove deletes a file.
	Remove(name string) error
	// Locked runs work while nobody else can lock the name.
	Locked(name string, who Access, work func() error) error
}

// Access is who may read a file.
type Access bool

// Logs are shared, and all that is kept in a Home is private.
const (
	Shared  Access = false
	Private Access = true
)

// readSmall reads a file that has no reason to be long, such as a key.
func readSmall(store Store, name string) ([]byte, error) {
	const longest = 8 << 10
	file, err := store.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, longest))
}
