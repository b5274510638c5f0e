//go:build unix

package saves

import (
	"io/fs"
	"os"
	"syscall"
)

// noFollow keeps a symbolic link from being opened in place of a lock file.
const noFollow = syscall.O_NOFOLLOW

// copyOwner gives a file the owner and group of old. Only root may give a file
// away, but any member of a group may give it that group.
func copyOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}

func hasOtherNames(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink > 1
}
