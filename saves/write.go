package saves

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"
)

// The modes of new files, before the user's umask.
const (
	shareable fs.FileMode = 0o666
	private   fs.FileMode = 0o600
)

// resolve follows links, so that a write replaces the log and not a link to it,
// and so that one file has one lock and one name.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeFile replaces a file whole or not at all. A new file gets the mode given.
// The caller holds a lock, so the temporary file can have one name, and each
// write clears away what a killed one has left.
func writeFile(path string, content []byte, mode fs.FileMode) error {
	draft := hiddenBeside(path, ".tmp")
	_ = os.Remove(draft)
	return replace(path, draft, mode, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// replace fills the file draft, and renames it to path.
func replace(path, draft string, mode fs.FileMode, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && old.Mode()&0o222 == 0 {
		return failed("cannot write %s: it is read-only", path)
	}
	if err = writeDraft(draft, mode, old, fill); err == nil {
		// On Windows this tries again while a sync program or a virus scanner holds either file.
		err = robustio.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return failed("cannot write %s, which is unchanged: %w", path, err)
	}
	syncRename(path)
	return nil
}

// writeDraft makes a file with the owner, group and mode of old, if there is one.
func writeDraft(path string, mode fs.FileMode, old fs.FileInfo, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		// Not every file system has these. A change of owner may clear bits of the mode.
		copyOwner(file, old)
		_ = file.Chmod(old.Mode())
	}
	return errors.Join(fill(file), file.Sync(), file.Close())
}

// syncRename waits until the disk has a file's new name, where it can. The content
// has landed, so nothing may report a failure now.
func syncRename(path string) {
	record, access := filepath.Dir(path), os.O_RDONLY
	if runtime.GOOS == "windows" {
		// There a folder cannot be synced, and the file itself is.
		record, access = path, os.O_WRONLY
	}
	if file, err := os.OpenFile(record, access, 0); err == nil {
		_ = file.Sync()
		file.Close()
	}
}
