package stores

import (
	"bufio"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

func (r replica) guard(h http.HandlerFunc) (http.Handler, error) {
	once, err := idempotency.Middleware(r.Store, idempotency.MiddlewareConfig{Tenant: func(*http.Request) string { return "ann" }})
	if err != nil {
		return nil, err
	}
	return once(h), nil
}

func post(t *testing.T, h http.Handler, key string) *httptest.ResponseRecorder {
	req := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/charges", strings.NewReader("4999"))
	req.Header.Set(idempotency.Header, key)
	w := httptest.NewRecorder()
	h.ServeHTTP(w, req)
	return w
}

func TestHandlerThatFailsAfterAWrite(t *testing.T) {
	for _, status := range []int{http.StatusPaymentRequired, http.StatusInternalServerError} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, d database) {
				r, runs := d.replica(t), 0
				h, err := r.guard(func(w http.ResponseWriter, req *http.Request) {
					runs++
					assert.NoError(t, r.book(req.Context(), 4999))
					assert.Error(t, r.book(req.Context(), -1))
					w.WriteHeader(status)
				})
				require.NoError(t, err)
				for range 2 {
					assert.Equal(t, status, post(t, h, "k").Code)
				}

				wantRuns, wantEntries := 1, 1
				if d.Config.Transactional {
					wantEntries = 0
					if status == http.StatusInternalServerError {
						wantRuns = 2
					}
				}
				assert.Equal(t, wantRuns, runs)
				assert.Equal(t, wantEntries, d.count(t, "ledger"))
			})
		})
	}
}

func TestSuccessIsReportedOnlyIfItsEffectStands(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		h, err := r.guard(func(_ http.ResponseWriter, req *http.Request) {
			assert.NoError(t, r.book(req.Context(), 4999))
			// Lose the database before the result is recorded.
			if tx := idempotency.Tx(req.Context()); tx != nil {
				assert.NoError(t, tx.Rollback())
			}
			assert.NoError(t, r.db.Close())
		})
		require.NoError(t, err)
		status, entries := http.StatusOK, 1
		if d.Config.Transactional {
			status, entries = http.StatusServiceUnavailable, 0
		}
		assert.Equal(t, status, post(t, h, "k").Code)
		assert.Equal(t, entries, d.count(t, "ledger"))
	})
}

// Users' tables outlast a release, so this row must always replay.
func TestVersion1RowReplays(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		fingerprint := sha256.Sum256([]byte("POST /charges\n4999"))
		_, err := r.db.ExecContext(t.Context(), `INSERT INTO resil_idempotency_v1 (tenant, key, owner, fingerprint, expires_ms, done, result)
			VALUES ('ann', 'k', 1, $1, $2, TRUE, $3)`, fingerprint[:], int64(math.MaxInt64), []byte("201\r\nLocation: /charges/1\r\n\r\nreceipt"))
		require.NoError(t, err)
		h, err := r.guard(http.NotFound)
		require.NoError(t, err)
		w := post(t, h, "k")
		assert.Equal(t, http.StatusCreated, w.Code)
		assert.Equal(t, "/charges/1", w.Header().Get("Location"))
		assert.Equal(t, "receipt", w.Body.String())
	})
}

// serverEnv makes the test binary run as the server that its value describes.
const serverEnv = "STORES_TEST_SERVER"

type serverSpec struct {
	Database database
	HangAt   string
}

// The points at which a server can hang, to be killed there.
const (
	afterWrite  = "after the ledger write"
	afterRecord = "after the record"
)

// serve prints its address, and then each point at which it hangs.
func serve(encoded string) error {
	var spec serverSpec
	if err := json.Unmarshal([]byte(encoded), &spec); err != nil {
		return err
	}
	reach := func(point string) {
		if point == spec.HangAt {
			fmt.Println(point)
			select {}
		}
	}
	db, err := sql.Open(spec.Database.Driver, spec.Database.DSN)
	if err != nil {
		return err
	}
	store, err := idempotency.NewSQLStore(context.Background(), db, spec.Database.Config)
	if err != nil {
		return err
	}
	r := replica{store, db}
	h, err := r.guard(func(w http.ResponseWriter, req *http.Request) {
		if err := r.book(req.Context(), 4999); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		reach(afterWrite)
		w.WriteHeader(http.StatusCreated)
	})
	if err != nil {
		return err
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		h.ServeHTTP(w, req)
		reach(afterRecord) // the response is still in net/http's buffer
	}))
	fmt.Println(server.Listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin) // ends with the test that started it
	return io.EOF
}

// startServer returns the address of a new server process, and kills that
// process when it hangs.
func startServer(t *testing.T, spec serverSpec) (addr string, dead <-chan struct{}) {
	encoded, err := json.Marshal(spec)
	require.NoError(t, err)
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Env, cmd.Stderr = append(os.Environ(), serverEnv+"="+string(encoded)), os.Stderr
	_, err = cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())

	lines := bufio.NewScanner(stdout)
	require.True(t, lines.Scan(), "the server did not start")
	addr = lines.Text()
	done := make(chan struct{})
	go func() {
		defer close(done)
		lines.Scan()
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()
	t.Cleanup(func() { <-done })
	return addr, done
}

func TestServerKilledBetweenAttempts(t *testing.T) {
	for _, point := range []string{afterWrite, afterRecord} {
		t.Run(point, func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, d database) {
				var addr atomic.Pointer[string]
				first, dead := startServer(t, serverSpec{d, point})
				addr.Store(&first)
				restarts := 0
				stack, err := resil.New(resil.Config{Timeout: time.Minute, Retry: &resil.Retry{}, OnEvent: func(e resil.Event) {
					require.Equal(t, resil.Retrying, e.Kind)
					<-dead
					next, _ := startServer(t, serverSpec{Database: d})
					addr.Store(&next)
					restarts++
				}})
				require.NoError(t, err)
				client, err := resilhttp.NewClient(resilhttp.Config{Stack: stack, KeyedHosts: []string{first}, Base: &http.Transport{
					// Follow the server to its new port, as a load balancer would.
					DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
						return new(net.Dialer).DialContext(ctx, network, *addr.Load())
					},
				}})
				require.NoError(t, err)

				key := idempotency.NewKey()
				req, err := http.NewRequestWithContext(idempotency.WithKey(t.Context(), key), http.MethodPost, "http://"+first+"/charges", strings.NewReader("4999"))
				require.NoError(t, err)
				resp, err := client.Do(req)
				require.NoError(t, err)
				defer resp.Body.Close()

				assert.Equal(t, 1, restarts)
				assert.Equal(t, 1, d.count(t, "ledger"))
				assert.Equal(t, point == afterRecord, resp.Header.Get(idempotency.ReplayedHeader) == "true")
				if point == afterRecord || d.Config.Transactional {
					assert.Equal(t, http.StatusCreated, resp.StatusCode)
					return
				}
				// The store cannot know whether the write happened, and neither does the client.
				assert.Equal(t, http.StatusConflict, resp.StatusCode)
				var unknown *idempotency.OutcomeUnknownError
				require.ErrorAs(t, resilhttp.CheckStatus(resp), &unknown)
				assert.Equal(t, key, unknown.Key)
			})
		})
	}
}
