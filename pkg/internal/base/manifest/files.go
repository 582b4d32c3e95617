package manifest

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// Stdin is the file name in the positions of what was read from "-".
const Stdin = "<stdin>"

var extensions = []string{".yaml", ".yml", ".json"}

// Files is the value of the flags -f and -R.
type Files struct {
	Paths     []string
	Recursive bool
}

// AddFlags adds -f and -R.
func (f *Files) AddFlags(flags *pflag.FlagSet) {
	flags.StringSliceVarP(&f.Paths, "filename", "f", nil, "a file or directory of manifests, or - for standard input; may be repeated")
	flags.BoolVarP(&f.Recursive, "recursive", "R", false, "read directories within directories too")
}

// Read returns the objects in the order given, a directory's by file name. A file that is named twice is read once.
// Input without any content, not even an empty List, is an error.
// It carries on past what it cannot read, so objects may come with an error, which is then of the type Errors.
func (f *Files) Read(stdin io.Reader) ([]Object, error) {
	if len(f.Paths) == 0 {
		return nil, errors.New("name the manifests with -f FILE, -f DIRECTORY or -f -")
	}
	r := reading{seen: map[string]bool{}}
	for _, path := range f.Paths {
		if path == "-" {
			r.stream(Stdin, stdin)
		} else if info, err := os.Stat(path); err != nil {
			r.fail(Position{File: path}, err)
		} else if info.IsDir() {
			r.directory(path, f.Recursive)
		} else {
			r.file(path)
		}
	}
	if !r.hasContent && len(r.errors) == 0 {
		r.failEmpty(f.Paths)
	}
	if len(r.errors) > 0 {
		return r.objects, r.errors
	}
	return r.objects, nil
}

// failEmpty reports input without content, so that the empty output of a failed command does not pass as valid.
func (r *reading) failEmpty(paths []string) {
	for _, path := range paths {
		if path == "-" {
			r.fail(Position{File: Stdin}, errors.New("is empty, so nothing was read; check the command that writes to it"))
		} else {
			r.fail(Position{File: path}, errors.New("holds no object, so nothing was read"))
		}
	}
}

func (r *reading) directory(root string, recursive bool) {
	found := false
	r.inDirectory = true
	defer func() { r.inDirectory = false }()
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(root, name); {
		case err != nil:
			found = true
			r.fail(Position{File: path}, err)
		case entry.IsDir() && name != "." && !recursive:
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(extensions, filepath.Ext(name)):
			found = true
			r.file(path)
		}
		return nil
	})
	if !found {
		message := "has no file ending in " + strings.Join(extensions, ", ")
		if !recursive {
			message += "; -R reads the directories within it"
		}
		r.fail(Position{File: root}, errors.New(message))
	}
}

func (r *reading) file(path string) {
	if r.seen[filepath.Clean(path)] {
		return
	}
	r.seen[filepath.Clean(path)] = true
	file, err := os.Open(path) //nolint:gosec // The user names it.
	if err != nil {
		r.fail(Position{File: path}, err)
		return
	}
	defer file.Close()
	r.stream(path, file)
}
