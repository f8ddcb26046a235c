package lsp

import (
	"bytes"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// A document is one version of an open file. It is never changed.
type document struct {
	uri     uri.URI
	version int32
	text    []byte
}

// changed returns the next version of a document.
func (d *document) changed(version int32, changes []protocol.TextDocumentContentChangeEvent) *document {
	text := d.text
	for _, change := range changes {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = []byte(change.Text)
		case *protocol.TextDocumentContentChangePartial:
			start, end := newLines(text).offsets(change.Range)
			text = slices.Concat(text[:start], []byte(change.Text), text[end:])
		}
	}
	return &document{d.uri, version, text}
}

// lines converts between byte offsets and the protocol's positions, in which
// columns count UTF-16 units, and lines end at \n, \r\n or \r.
type lines struct {
	text   []byte
	starts []int
}

func newLines(text []byte) lines {
	starts := []int{0}
	for i, c := range text {
		if c == '\n' || c == '\r' && !bytes.HasPrefix(text[i+1:], []byte("\n")) {
			starts = append(starts, i+1)
		}
	}
	return lines{text, starts}
}

// content returns a line without its ending.
func (l lines) content(line int) []byte {
	end := len(l.text)
	if line+1 < len(l.starts) {
		end = l.starts[line+1]
	}
	return bytes.TrimRight(l.text[l.starts[line]:end], "\r\n")
}

// offset takes a position past the end of its line, or of the text, for that end.
func (l lines) offset(p protocol.Position) int {
	if int64(p.Line) >= int64(len(l.starts)) {
		return len(l.text)
	}
	content, n := l.content(int(p.Line)), 0
	for units := int64(0); n < len(content) && units < int64(p.Character); {
		r, size := utf8.DecodeRune(content[n:])
		n, units = n+size, units+int64(utf16.RuneLen(r))
	}
	return l.starts[p.Line] + n
}

func (l lines) offsets(r protocol.Range) (start, end int) {
	start, end = l.offset(r.Start), l.offset(r.End)
	return min(start, end), max(start, end)
}

func (l lines) position(offset int) protocol.Position {
	line, atStart := slices.BinarySearch(l.starts, offset)
	if !atStart {
		line--
	}
	content := l.content(line)
	before := content[:min(offset-l.starts[line], len(content))]
	return protocol.Position{Line: uint32(line), Character: uint32(len(utf16.Encode(bytes.Runes(before))))}
}

func (l lines) span(start, end int) protocol.Range {
	return protocol.Range{Start: l.position(start), End: l.position(end)}
}

// newline returns the ending that the text's lines have.
func (l lines) newline() string {
	if len(l.starts) > 1 && bytes.HasSuffix(l.text[:l.starts[1]], []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}
