package vet

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"go/version"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
)

// losesFindings reports whether a release of Go replays the empty report of a
// package that it vetted as a dependency when the package itself is asked for.
func losesFindings(goVersion string) bool {
	mended := "go1.27.2"
	if version.Lang(goVersion) == "go1.26" {
		mended = "go1.26.9"
	}
	return version.Compare(goVersion, mended) < 0
}

// buildID returns the text that the go command, running in dir, puts in the key
// of each cached result. It covers the executable and all settings that a
// package could find.
func buildID(dir, goVersion string) (string, error) {
	// Settings come first, so that a fault in them is told once and not for
	// every package.
	own, err := digest(dir)
	if err != nil {
		return "", err
	}
	if losesFindings(goVersion) {
		return rand.Text(), nil // so that nothing is replayed
	}
	hash := sha256.New()
	if err := copyExecutable(hash); err != nil {
		return "", err
	}
	fmt.Fprintln(hash, own)
	for _, root := range mainModules(dir) {
		for _, folder := range configured(root) {
			// Faulty settings are an error only for the packages that they govern.
			id, err := digest(folder)
			fmt.Fprintln(hash, strings.TrimPrefix(folder, root), id, err)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), nil
}

func digest(dir string) (string, error) {
	cfg, err := config.Load(dir, "", analyzers.Names())
	if err != nil {
		return "", err
	}
	suite, err := analyzers.NewSuite(cfg)
	if err != nil {
		return "", err
	}
	return suite.Digest(), nil
}

func copyExecutable(w io.Writer) error {
	name, err := os.Executable()
	if err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// mainModules returns the folder of the module that holds dir, or those of its
// workspace. Outside any module it returns none.
func mainModules(dir string) []string {
	cmd := exec.Command("go", "list", "-m", "-f", "{{.Dir}}")
	cmd.Dir = dir
	out, _ := cmd.Output() // the go command that called us reports its own faults
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
}

// configured returns root and the folders below it that hold settings.
func configured(root string) []string {
	folders := []string{root}
	// The trailing separator enters a root that is a link. A folder that cannot
	// be read holds no package either.
	_ = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && entry.Name() == ".git":
			return filepath.SkipDir
		case config.IsFileName(entry.Name()):
			folders = append(folders, filepath.Dir(path))
		}
		return nil
	})
	return folders
}
