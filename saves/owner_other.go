//go:build !unix

package saves

import (
	"io/fs"
	"os"
)

const noFollow = 0

// copyOwner has nothing to do where a new file takes its rights from its folder.
func copyOwner(*os.File, fs.FileInfo) {}

func hasOtherNames(fs.FileInfo) bool { return false }
