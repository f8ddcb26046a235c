//go:build unix

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// openFiles is how many files the editor has open. They are spread evenly over
// the module, and take turns to be edited.
const openFiles = 20

// client passes on what the language server says.
type client struct {
	protocol.UnimplementedClient
	published chan *protocol.PublishDiagnosticsParams
	trouble   chan string
}

func (c *client) PublishDiagnostics(_ context.Context, params *protocol.PublishDiagnosticsParams) error {
	c.published <- params
	return nil
}

func (c *client) LogMessage(_ context.Context, params *protocol.LogMessageParams) error {
	c.trouble <- params.Message
	return nil
}

func (c *client) ShowMessage(_ context.Context, params *protocol.ShowMessageParams) error {
	c.trouble <- params.Message
	return nil
}

// await waits for the diagnostics of one version of a file. Those of code that
// was not analysed would come sooner, so that is an error.
func (c *client) await(file uri.URI, version int32) error {
	for {
		select {
		case params := <-c.published:
			if got, _ := params.Version.Get(); params.URI == file && got == version {
				return nil
			}
		case message := <-c.trouble:
			return errors.New(message)
		case <-time.After(5 * time.Minute):
			return errors.New("the language server sent no diagnostics")
		}
	}
}

// editor measures the time from a change to its diagnostics, and the memory of
// the language server as changes go on.
func (b *bench) editor() error {
	var files []string
	for i := range openFiles {
		files = append(files, b.files[i*len(b.files)/openFiles])
	}
	files = slices.Compact(files)
	times, memory, err := b.typeInto(files)
	if err != nil {
		return err
	}

	byFile := map[string][]time.Duration{}
	for i, took := range times {
		byFile[turn(files, i)] = append(byFile[turn(files, i)], took)
	}
	var slowest []string
	order := func(a, b string) int { return cmp.Compare(percentile(byFile[b], 50), percentile(byFile[a], 50)) }
	for _, file := range slices.SortedFunc(maps.Keys(byFile), order)[:min(3, len(byFile))] {
		slowest = append(slowest, fmt.Sprintf("%s %d ms", file[len(b.dir)+1:], percentile(byFile[file], 50).Milliseconds()))
	}
	median := percentile(times, 50)
	fmt.Printf("\n| Editor, %d edits in %d open files | |\n| --- | --- |\n", len(times), len(files))
	fmt.Printf("| From a change to its diagnostics | median %d ms, 95th percentile %d ms |\n", median.Milliseconds(), percentile(times, 95).Milliseconds())
	fmt.Printf("| The slowest files, by their medians | %s |\n", strings.Join(slowest, ", "))
	fmt.Printf("| Memory after each fifth of the edits | %s MB |\n", strings.Join(memory, ", "))
	if !*peers {
		return nil
	}

	if _, err := b.noctx().run(b.dir); err != nil {
		return err
	}
	// Each run takes seconds, so only some of the files get one.
	next, n := 0, min(*runs, len(files))
	peer, err := b.compare(n, []tool{b.noctx()}, func(tool) error {
		next++
		return appendTo(files[(2*next-1)*len(files)/(2*n)], b.function())
	})
	if err != nil {
		return err
	}
	fmt.Printf("| golangci-lint after such an edit | median %s, %.0f times resilvet's median |\n", peer[0], ratio(peer[0].wall, median))
	return nil
}

// turn returns the file that gets edit i. Each gets ten in a row, or fewer if
// some would otherwise get none.
func turn(files []string, i int) string {
	return files[i/max(1, min(10, *edits/len(files)))%len(files)]
}

func percentile(times []time.Duration, n int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*n/100]
}

func (b *bench) typeInto(files []string) (times []time.Duration, memory []string, err error) {
	cmd := b.resilvet("lsp", "-checks", "all").command(b.dir)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, in.Close(), cmd.Wait()) }()

	c := &client{published: make(chan *protocol.PublishDiagnosticsParams, 1000), trouble: make(chan string, 1000)}
	ctx, _, server := protocol.NewClient(context.Background(), c, jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{out, in}))
	if _, err := server.Initialize(ctx, &protocol.InitializeParams{}); err != nil {
		return nil, nil, err
	}
	texts := map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, nil, err
		}
		texts[file] = string(text)
		item := protocol.TextDocumentItem{URI: uri.File(file), LanguageID: "go", Text: texts[file]}
		if err := errors.Join(server.DidOpen(ctx, &protocol.DidOpenTextDocumentParams{TextDocument: item}), c.await(item.URI, 0)); err != nil {
			return nil, nil, err
		}
	}

	for i := range *edits {
		file := turn(files, i)
		params := &protocol.DidChangeTextDocumentParams{ContentChanges: []protocol.TextDocumentContentChangeEvent{
			&protocol.TextDocumentContentChangeWholeDocument{Text: texts[file] + b.function()},
		}}
		params.TextDocument.URI, params.TextDocument.Version = uri.File(file), int32(i+1)
		start := time.Now()
		if err := errors.Join(server.DidChange(ctx, params), c.await(uri.File(file), int32(i+1))); err != nil {
			return nil, nil, err
		}
		times = append(times, time.Since(start))

		if (i+1)*5 / *edits > len(memory) {
			rss, err := output("", "ps", "-o", "rss=", "-p", strconv.Itoa(cmd.Process.Pid))
			if err != nil {
				return nil, nil, err
			}
			kilobytes, err := strconv.Atoi(strings.TrimSpace(string(rss)))
			if err != nil {
				return nil, nil, err
			}
			memory = append(memory, strconv.Itoa(kilobytes>>10))
		}
	}
	return times, memory, nil
}
