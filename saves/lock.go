package saves

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 30 * time.Second
	lockRetry    = 5 * time.Millisecond
	// Windows cannot remove a file that is open, so there the lock file stays.
	lockIsRemoved = runtime.GOOS != "windows"
)

// hiddenBeside names a file that belongs to the one at path.
func hiddenBeside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// locked runs work while no other scrip on this machine can write to path. The
// lock is a hidden file beside it, since the log itself is replaced by each write.
func locked(path string, work func() error) error {
	// NFS locks a file for writing only if it was opened for writing.
	lock, err := acquire(hiddenBeside(path, ".lock"), os.O_RDWR)
	if errors.Is(err, fs.ErrPermission) {
		// The file is another user's, who has yet to open it to all.
		lock, err = acquire(lock.Path(), os.O_RDONLY)
	}
	defer lock.Close()
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return failed("%s: another scrip has been writing to it for %v; try again", path, lockPatience)
	case errors.Is(err, fs.ErrNotExist):
		return failed("cannot write %s: there is no folder %s", filepath.Base(path), filepath.Dir(path))
	case err != nil:
		return failed("cannot lock %s: %w", path, err)
	}
	if lockIsRemoved {
		defer os.Remove(lock.Path())
	}
	return work()
}

// acquire waits for a lock. Its last holder removes the file before letting go,
// so the lock counts only if the file that was locked still has the name.
func acquire(name string, access int) (*flock.Flock, error) {
	lock := flock.New(name, flock.SetFlag(os.O_CREATE|access|noFollow), flock.SetPermissions(shareable))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	for {
		if _, err := lock.TryLockContext(ctx, lockRetry); err != nil || !lockIsRemoved {
			return lock, err
		}
		held, err := lock.Stat()
		if err != nil {
			return lock, err
		}
		if named, err := os.Lstat(name); err == nil && os.SameFile(held, named) {
			openToAll(name)
			return lock, nil
		}
		if err := lock.Unlock(); err != nil {
			return lock, err
		}
	}
}

// openToAll lets the others who share a folder wait on a lock file, whatever the
// umask. It leaves alone any other file that has been linked to that name.
func openToAll(name string) {
	file, err := os.OpenFile(name, os.O_RDONLY|noFollow, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 && !hasOtherNames(info) {
		_ = file.Chmod(shareable)
	}
}
