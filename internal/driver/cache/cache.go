// Package cache stores results on disk under keys hashed from their inputs.
//
// The store is that of the go command, as Staticcheck exports it: processes may
// share it, entries carry checksums, and those unused for five days are
// removed. No failure is an error here, since a lost entry costs only time.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"hash"
	"os"
	"path/filepath"
	"sync"

	"github.com/klauspost/compress/zstd"
	"honnef.co/go/tools/go/buildid"
	disk "honnef.co/go/tools/lintcmd/cache"
)

// A Cache is a store on disk. The nil Cache holds nothing.
type Cache struct{ disk *disk.DiskCache }

// Entries are compressed, since facts are large and repetitive. Only a wrong option makes these fail.
var (
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false))
	decoder, _ = zstd.NewReader(nil)
)

// store is the subfolder that holds the entries, so that cleaning removes
// nothing else that a user keeps in the cache's folder.
const store = "resilvet-v1"

// Dir returns the user's cache folder, or "" if there is to be no cache.
func Dir() string {
	switch dir := os.Getenv("RESILVET_CACHE"); dir {
	case "off":
		return ""
	case "":
		if base, err := os.UserCacheDir(); err == nil {
			return filepath.Join(base, "resilvet")
		}
		return ""
	default:
		return dir
	}
}

// Open returns the cache in dir, or nil if dir is empty or cannot hold one.
func Open(dir string) *Cache {
	if dir == "" || program() == "" {
		return nil
	}
	dir = filepath.Join(dir, store)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil
	}
	opened, err := disk.Open(dir)
	if err != nil {
		return nil
	}
	return &Cache{opened}
}

// Clean removes every entry of the cache in dir.
func Clean(dir string) error {
	if dir == "" {
		return nil
	}
	return os.RemoveAll(filepath.Join(dir, store))
}

// Trim removes old entries, at most once a day.
func (c *Cache) Trim() {
	if c != nil {
		c.disk.Trim()
	}
}

// Has reports whether there is an entry, without reading it: Read may yet fail.
func (c *Cache) Has(key Key) bool {
	if c == nil {
		return false
	}
	_, _, err := disk.GetFile(c.disk, disk.ActionID(key))
	return err == nil
}

// Read returns the bytes stored under key, if there are any.
func (c *Cache) Read(key Key) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	packed, _, err := disk.GetBytes(c.disk, disk.ActionID(key))
	if err != nil {
		return nil, false
	}
	data, err := decoder.DecodeAll(packed, nil)
	return data, err == nil
}

// Write stores bytes under key.
func (c *Cache) Write(key Key, data []byte) {
	if c != nil {
		_ = disk.PutBytes(c.disk, disk.ActionID(key), encoder.EncodeAll(data, make([]byte, 0, len(data)/3)))
	}
}

// Get returns the value stored under key, or nil.
func Get[T any](c *Cache, key Key) *T {
	value := new(T)
	if data, ok := c.Read(key); !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(value) != nil {
		return nil
	}
	return value
}

// Put stores a value under key.
func Put[T any](c *Cache, key Key, value *T) {
	var data bytes.Buffer
	if c != nil && gob.NewEncoder(&data).Encode(value) == nil {
		c.Write(key, data.Bytes())
	}
}

// A Key is the hash of all the inputs of a result.
type Key [sha256.Size]byte

// Sub returns the key of one part of a result.
func (k Key) Sub(part string) Key {
	h := NewHash()
	h.Key(k)
	h.Text(part)
	return h.Sum()
}

// A Hash makes a [Key].
type Hash struct {
	hash hash.Hash
	buf  []byte
}

// NewHash returns a hash that already covers this build of resilvet.
func NewHash() *Hash {
	h := &Hash{hash: sha256.New()}
	h.Text(program())
	return h
}

// Text adds strings.
func (h *Hash) Text(texts ...string) {
	for _, text := range texts {
		h.buf = append(binary.AppendUvarint(h.buf[:0], uint64(len(text))), text...)
		h.hash.Write(h.buf)
	}
}

// Bytes adds the content of a file or the like.
func (h *Hash) Bytes(data []byte) {
	h.hash.Write(binary.AppendUvarint(h.buf[:0], uint64(len(data))))
	h.hash.Write(data)
}

// Key adds another key.
func (h *Hash) Key(key Key) { h.Bytes(key[:]) }

// Sum returns the key of all that was added.
func (h *Hash) Sum() Key { return Key(h.hash.Sum(nil)) }

// program identifies the running executable, or is empty if it cannot be read.
var program = sync.OnceValue(func() string {
	file, err := os.Executable()
	if err != nil {
		return ""
	}
	// Reproducible builds often blank the ID, or set it to a fixed word.
	if id, err := buildid.ReadFile(file); err == nil && len(id) > 40 {
		return id
	}
	sum, err := disk.FileHash(file)
	if err != nil {
		return ""
	}
	return string(sum[:])
})
