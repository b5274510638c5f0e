package saves

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"scrip/events"
)

// Disk is the Store whose names are paths.
type Disk struct{}

// Resolve makes a path absolute, and follows its links.
func (Disk) Resolve(name string) string { return resolve(name) }

// Exists reports whether there is anything at a path, even a broken link.
func (Disk) Exists(name string) bool { return exists(name) }

// Open reads a file. It refuses a folder, and a file larger than any log, unread.
func (Disk) Open(name string) (io.ReadCloser, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.IsDir():
		err = &events.Damage{Kind: events.Missing, Reason: "it is a folder, not a log"}
	case info.Size() > maxLogBytes:
		err = tooLarge()
	default:
		return file, nil
	}
	file.Close()
	return nil, err
}

// Write replaces a file by way of a temporary one, which is synced and renamed.
func (Disk) Write(name string, content []byte, who Access) error {
	if who == Private {
		return writeFile(name, content, private)
	}
	return writeFile(name, content, shareable)
}

// Export writes a file that is no log, such as a picture, whole or not at all.
// It needs no lock. A device or a pipe is written to as it is, and so is a file
// in a folder where no other may be made.
func (Disk) Export(name string, fill func(io.Writer) error) error {
	old, err := os.Stat(name)
	if err != nil || old.Mode().IsRegular() {
		path := resolve(name)
		if !exists(filepath.Dir(path)) {
			return failed("cannot write %s: there is no folder %s", name, filepath.Dir(name))
		}
		filled := false
		err := replace(path, filepath.Join(filepath.Dir(path), ".scrip-"+rand.Text()+".tmp"), shareable, func(w io.Writer) error {
			filled = true
			return fill(w)
		})
		if filled || !errors.Is(err, fs.ErrPermission) || old == nil {
			return err
		}
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_TRUNC, 0)
	if err == nil {
		err = errors.Join(fill(file), file.Close())
	}
	if err != nil {
		return failure{err}
	}
	return nil
}

// HardLinked reports whether a file has other names, which a write will leave
// with the old content. It cannot tell on Windows.
func (Disk) HardLinked(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && hasOtherNames(info)
}

// Remove deletes a file.
func (Disk) Remove(name string) error { return os.Remove(name) }

// Locked keeps other processes from a path. It makes the folder of a private file.
func (Disk) Locked(name string, who Access, work func() error) error {
	if who == Private {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return failed("cannot use %s as a folder of SCRIP_HOME: %w", filepath.Dir(name), err)
		}
	}
	return locked(name, work)
}

// conceal makes a file private again. A key that was copied from another machine
// often arrives readable by all.
func (Disk) conceal(name string) {
	if info, err := os.Stat(name); err == nil && info.Mode()&0o077 != 0 {
		_ = os.Chmod(name, private)
	}
}
