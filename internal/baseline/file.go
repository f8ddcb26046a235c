package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A baseline is a header and then one JSON object a line for each finding, in
// sorted order. With no commas, totals or line numbers, a change to one finding
// changes one line, and branches merge.
type header struct {
	Version int `json:"resilvet-baseline"`
}

const version = 1

// Read returns the entries of a baseline file. A file that is missing, damaged
// or of a newer version is an error.
func Read(file string) ([]Entry, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; write it with \"resilvet baseline\"", err)
	}
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, err
	}
	lines := strings.Split(string(data), "\n")
	var head header
	switch err := json.Unmarshal([]byte(lines[0]), &head); {
	case err != nil || head.Version < 1:
		return nil, fmt.Errorf("%s:1: this is not a baseline, or its first line is damaged; %s", file, remedy)
	case head.Version > version:
		return nil, fmt.Errorf("%s:1: this baseline has version %d and this resilvet reads up to %d; upgrade resilvet", file, head.Version, version)
	}
	var entries []Entry
	for i, line := range lines[1:] {
		if strings.TrimSpace(line) == "" {
			continue
		}
		entry, err := parseEntry(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: the baseline is damaged: %w; %s", file, i+2, err, remedy)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

const remedy = "mend it, or delete it and run \"resilvet baseline\""

func parseEntry(line string) (Entry, error) {
	var entry Entry
	if strings.HasPrefix(line, "<<<<<<<") {
		return entry, errors.New("it holds a merge conflict")
	}
	dec := json.NewDecoder(strings.NewReader(line))
	dec.DisallowUnknownFields()
	switch err := dec.Decode(&entry); {
	case err != nil:
		return entry, err
	case strings.TrimSpace(line[dec.InputOffset():]) != "":
		return entry, errors.New("the line goes on after its entry")
	case entry.Package == "" || entry.Rule == "":
		return entry, errors.New("an entry needs a package and a rule")
	}
	return entry, nil
}

// Format returns the content of a baseline file that holds the entries.
func Format(entries []Entry) []byte {
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	// Structs of strings and numbers always encode.
	_ = enc.Encode(header{version})
	for _, entry := range slices.SortedFunc(slices.Values(entries), compare) {
		_ = enc.Encode(entry)
	}
	return out.Bytes()
}
