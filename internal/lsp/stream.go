package lsp

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// A stream passes over malformed messages, where the library's would end the
// connection at the first.
type stream struct {
	jsonrpc2.Stream // for writing
	in              *bufio.Reader
}

func newStream(in io.Reader, out io.Writer) stream {
	return stream{jsonrpc2.NewHeaderStream(struct {
		io.ReadCloser
		io.Writer
	}{io.NopCloser(in), out}), bufio.NewReader(in)}
}

// contentLength may follow the remains of a bad message on the same line. Its
// eight digits allow for 100 MB.
var contentLength = regexp.MustCompile(`(?i)Content-Length: *(\d{1,8})\s*$`)

func (s stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for length := int64(0); ; {
		line, err := s.in.ReadString('\n')
		if err != nil {
			return nil, 0, err
		}
		if match := contentLength.FindStringSubmatch(line); match != nil {
			length, _ = strconv.ParseInt(match[1], 10, 64) // only digits match
		}
		if strings.TrimSpace(line) != "" || length == 0 {
			continue
		}

		var body bytes.Buffer
		if _, err := io.CopyN(&body, s.in, length); err != nil {
			return nil, 0, err
		}
		message, err := jsonrpc2.DecodeMessage(body.Bytes())
		if err == nil {
			return message, length, nil
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
		length = 0
	}
}

// codec knows the protocol's union types. The library keeps its own for
// protocol.NewServer.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
