package idempotency

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/textproto"
	"slices"
	"strconv"
)

type response struct {
	status int
	header http.Header
	body   []byte
}

func (r *response) send(w http.ResponseWriter) {
	maps.Copy(w.Header(), r.header)
	w.WriteHeader(r.status)
	_, _ = w.Write(r.body) // a client that has gone can ask for a replay
}

// encode returns the stored form: the status on a line, then the header and the
// body as in HTTP/1.1. Cookies are left out, since they are often credentials.
func (r *response) encode() []byte {
	buf := bytes.NewBufferString(strconv.Itoa(r.status) + "\r\n")
	_ = r.header.WriteSubset(buf, map[string]bool{"Set-Cookie": true}) // a Buffer cannot fail
	buf.WriteString("\r\n")
	buf.Write(r.body)
	return buf.Bytes()
}

func decodeResponse(stored []byte) (*response, error) {
	in := textproto.NewReader(bufio.NewReader(bytes.NewReader(stored)))
	line, err := in.ReadLine()
	if err != nil {
		return nil, err
	}
	status, err := strconv.Atoi(line)
	if err != nil || status < 100 || status > 999 {
		return nil, fmt.Errorf("bad status %.20q", line)
	}
	header, err := in.ReadMIMEHeader()
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(in.R)
	return &response{status, http.Header(header), body}, err
}

// capture runs h and returns its response, or a 500 if the body passes limit.
// The handler sees the header that outer middleware has set, but the response
// keeps only its changes, so that a replay does not carry a stale request id.
func capture(h http.Handler, r *http.Request, outer http.Header, limit int) *response {
	rec := &recorder{draft: outer.Clone(), limit: limit}
	h.ServeHTTP(rec, r)
	if rec.err != nil {
		logFailure(r, rec.err)
		header := http.Header{"Content-Type": {"text/plain; charset=utf-8"}}
		return &response{http.StatusInternalServerError, header, []byte(rec.err.Error() + "\n")}
	}
	rec.WriteHeader(http.StatusOK)
	maps.DeleteFunc(rec.header, func(name string, values []string) bool { return slices.Equal(values, outer[name]) })
	return &rec.response
}

// A recorder is the ResponseWriter that a guarded handler gets.
type recorder struct {
	response
	draft http.Header
	limit int
	err   error
}

func (r *recorder) Header() http.Header { return r.draft }

func (r *recorder) WriteHeader(status int) {
	if r.status == 0 && status >= http.StatusOK {
		r.status, r.header = status, r.draft.Clone()
	}
}

func (r *recorder) Write(p []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	if len(p) > r.limit-len(r.body) {
		r.err = fmt.Errorf("idempotency: the response body is over MaxBodyBytes (%d)", r.limit)
		return 0, r.err
	}
	r.body = append(r.body, p...)
	return len(p), nil
}
