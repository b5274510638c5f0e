package saves

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// Memory is a Store that needs no disk. Its zero value is empty and ready.
type Memory struct {
	// Changed, if it is set, hears of each write, and with nil content of each
	// removal, so that the files can be kept somewhere else as well.
	Changed func(name string, content []byte)

	guard sync.Mutex
	files map[string][]byte
	locks sync.Map
}

// Names lists the files, in order.
func (m *Memory) Names() []string {
	m.guard.Lock()
	defer m.guard.Unlock()
	return slices.Sorted(maps.Keys(m.files))
}

// List names the files in a folder.
func (m *Memory) List(folder string) []string {
	return slices.DeleteFunc(m.Names(), func(name string) bool { return filepath.Dir(name) != m.Resolve(folder) })
}

// Resolve tidies a name as a path would be tidied.
func (*Memory) Resolve(name string) string { return filepath.Clean(name) }

// Exists reports whether a name is taken.
func (m *Memory) Exists(name string) bool { return m.content(name) != nil }

// Open reads a file as it is now.
func (m *Memory) Open(name string) (io.ReadCloser, error) {
	content := m.content(name)
	if content == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return io.NopCloser(bytes.NewReader(content)), nil
}

// Write keeps a copy of content.
func (m *Memory) Write(name string, content []byte, _ Access) error {
	m.set(m.Resolve(name), append([]byte{}, content...))
	return nil
}

// Remove deletes a file, if there is one.
func (m *Memory) Remove(name string) error {
	m.set(m.Resolve(name), nil)
	return nil
}

// Locked keeps other goroutines from a name.
func (m *Memory) Locked(name string, _ Access, work func() error) error {
	found, _ := m.locks.LoadOrStore(m.Resolve(name), new(sync.Mutex))
	lock := found.(*sync.Mutex)
	lock.Lock()
	defer lock.Unlock()
	return work()
}

func (m *Memory) content(name string) []byte {
	m.guard.Lock()
	defer m.guard.Unlock()
	return m.files[m.Resolve(name)]
}

func (m *Memory) set(name string, content []byte) {
	m.guard.Lock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	if m.files[name] = content; content == nil {
		delete(m.files, name)
	}
	m.guard.Unlock()
	if m.Changed != nil {
		m.Changed(name, content)
	}
}
