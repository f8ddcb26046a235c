//go:build unix

// Bench times resilvet beside golangci-lint and staticcheck on any module:
//
//	go run ./internal/bench [flags] FOLDER
//
// It works on a copy, with caches of its own, and prints Markdown tables. All
// tools take turns in one run, so the ratios hold where the seconds do not.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	runs  = flag.Int("runs", 5, "take the median of `N` runs, except on a fresh machine")
	edits = flag.Int("edits", 1000, "make `N` edits in the editor")
	parts = flag.String("parts", "fresh,command,interfaces,editor", "measure the parts in `LIST`; fresh takes minutes")
	peers = flag.Bool("peers", true, "time the peers too; without them, only the part editor can be measured")
	build = flag.String("resilvet", "", "time the resilvet in `FILE`, and not one built from this checkout")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 || *runs < 1 || *edits < 1 {
		log.Fatal("usage: go run ./internal/bench [-runs N] [-edits N] [-parts LIST] [-peers=false] [-resilvet FILE] FOLDER")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(folder string) (err error) {
	measures := map[string]func(*bench) error{
		"fresh": (*bench).fresh, "command": (*bench).command, "interfaces": (*bench).interfaces, "editor": (*bench).editor,
	}
	for part := range strings.SplitSeq(*parts, ",") {
		if measures[part] == nil {
			return fmt.Errorf("unknown part %q", part)
		}
		if !*peers && part != "editor" {
			return fmt.Errorf("the part %s needs the peers; name -parts editor", part)
		}
	}
	scratch, err := os.MkdirTemp("", "resilvet-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	b, err := newBench(folder, scratch)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d packages with dependencies, %d cores, %s. Edits go to %s.\n",
		b.module, b.packages, runtime.NumCPU(), runtime.Version(), b.muchImported.ImportPath)

	for part := range strings.SplitSeq(*parts, ",") {
		if err := measures[part](b); err != nil {
			return err
		}
	}
	return nil
}

func printHeading() {
	fmt.Print("\n| Situation | resilvet | golangci-lint | staticcheck | Ratio to the best peer |\n| --- | --- | --- | --- | --- |\n")
}

// fresh measures a machine that has the modules and nothing else.
func (b *bench) fresh() error {
	tools := b.rivals()
	for i := range tools {
		tools[i].env = append(tools[i].env, "GOCACHE="+b.path("gocache"))
	}
	costs, err := b.compare(1, tools, func(t tool) error { return errors.Join(os.RemoveAll(b.path("gocache")), t.forget()) })
	if err != nil {
		return err
	}
	printHeading()
	printTimes("All caches empty", costs)
	fmt.Printf("| Peak memory, caches empty | %d MB | %d MB | %d MB | %.1f times less |\n",
		costs[0].megabytes, costs[1].megabytes, costs[2].megabytes, float64(min(costs[1].megabytes, costs[2].megabytes))/float64(costs[0].megabytes))
	// The last peer has filled this cache, which spares the later parts a build.
	return os.Setenv("GOCACHE", b.path("gocache"))
}

// command measures the plain run once Go's build cache is full.
func (b *bench) command() error {
	if _, err := b.compare(1, b.rivals(), nil); err != nil {
		return err
	}
	printHeading()
	for _, situation := range []struct {
		name    string
		prepare func(tool) error
	}{
		{"Go's build cache full, the linter's empty", tool.forget},
		{"Nothing changed", nil},
		{"One function added to a much-imported package", b.addFunction},
	} {
		costs, err := b.compare(*runs, b.rivals(), situation.prepare)
		if err != nil {
			return err
		}
		printTimes(situation.name, costs)
	}
	return nil
}

func printTimes(situation string, costs []cost) {
	fmt.Printf("| %s | %s | %s | %s | %.1f times faster |\n", situation, costs[0], costs[1], costs[2], ratio(min(costs[1].wall, costs[2].wall), costs[0].wall))
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

// interfaces measures each other way in, beside what it is added to.
func (b *bench) interfaces() error {
	if err := b.commit(); err != nil {
		return err
	}
	plain, standard := b.resilvet("./..."), b.golangci("standard", "default: standard")
	plugin := b.golangci("plugin", "default: standard, enable: [resilvet], settings: {custom: {resilvet: {type: module}}}")
	vet := func(flags ...string) tool {
		return tool{args: slices.Concat([]string{"go", "vet"}, flags, []string{"./..."})}
	}

	// Tools run once beforehand, to fill the caches. For golangci-lint that is slow,
	// and once is enough: the runs with its cache empty fill it for those that follow.
	built := false
	fmt.Print("\n| Interface | Time | Beside | Time | Ratio |\n| --- | --- | --- | --- | --- |\n")
	for _, pair := range []struct {
		name, baseName string
		tool, base     tool
		prepare        func(tool) error
	}{
		{"`map`, cache empty", "a plain run", b.resilvet("map", "./..."), plain, tool.forget},
		{"`-diff`, cache empty", "a plain run", b.resilvet("-diff", "./..."), plain, tool.forget},
		{"`-since`, cache empty", "a plain run", b.resilvet("-since", "HEAD", "./..."), plain, func(t tool) error { return errors.Join(b.addFunction(t), t.forget()) }},
		{"`-since` again, after an edit", "a plain run", b.resilvet("-since", "HEAD", "./..."), plain, b.addFunction},
		{"golangci-lint with the plugin, its cache empty", "the standard linters", plugin, standard, tool.forget},
		{"golangci-lint with the plugin, after an edit", "the standard linters", plugin, standard, b.addFunction},
		{"`go vet -vettool`, after an edit", "`go vet`", vet("-vettool=" + b.programs["resilvet"]), vet(), b.addFunction},
	} {
		tools := []tool{pair.tool, pair.base}
		warm := tools
		if pair.base.cache == standard.cache {
			if warm = tools[1:]; built {
				warm = nil
			}
			built = true
		}
		if _, err := b.compare(1, warm, nil); err != nil {
			return err
		}
		costs, err := b.compare(*runs, tools, pair.prepare)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s | %s | %.2f (%.2f CPU) |\n",
			pair.name, costs[0], pair.baseName, costs[1], ratio(costs[0].wall, costs[1].wall), ratio(costs[0].cpu, costs[1].cpu))
	}
	return nil
}

// compare returns the median cost of each tool. Prepare, if set, precedes each run.
func (b *bench) compare(runs int, tools []tool, prepare func(tool) error) ([]cost, error) {
	samples := make([][]cost, len(tools))
	for range runs {
		for i, t := range tools {
			if prepare != nil {
				if err := prepare(t); err != nil {
					return nil, err
				}
			}
			sample, err := t.run(b.dir)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]cost, len(tools))
	for i, costs := range samples {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
		medians[i] = costs[len(costs)/2]
	}
	return medians, nil
}
