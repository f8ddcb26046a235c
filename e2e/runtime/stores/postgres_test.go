//go:build integration

package stores

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/runtime/idempotency"
)

func init() {
	engines["postgresql"] = func(t *testing.T) database {
		if postgres.DSN == "" {
			postgres = startPostgres(t)
		}
		d, schema := postgres, fmt.Sprint("test", time.Now().UnixNano())
		_, err := d.open(t).ExecContext(t.Context(), "CREATE SCHEMA "+schema)
		require.NoError(t, err)
		d.DSN += " search_path=" + schema
		return d
	}
}

// postgres is the server that the tests share, each in a schema of its own.
var postgres database

// startPostgres starts a server on loopback that lasts until the tests end.
func startPostgres(t *testing.T) database {
	dir, err := os.MkdirTemp("", "postgres") //nolint:usetesting // outlives the test that starts it
	require.NoError(t, err)
	atExit = append(atExit, func() { os.RemoveAll(dir) })
	password, data := rand.Text(), filepath.Join(dir, "data")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "password"), []byte(password), 0o644))

	bin, attr := postgresBin(t), unprivileged(t, dir)
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(bin, name), args...)
		cmd.Dir, cmd.SysProcAttr = dir, attr
		return cmd
	}
	out, err := command("initdb", "-D", data, "-U", "test", "--pwfile=password", "--auth=password", "--no-locale", "-E", "UTF8", "--no-sync").CombinedOutput()
	require.NoError(t, err, "%s", out)

	port := freePort(t)
	server := command("postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-F")
	require.NoError(t, server.Start())
	atExit = append(atExit, func() {
		_ = server.Process.Signal(syscall.SIGINT)
		_ = server.Wait()
	})

	dsn := fmt.Sprintf("host=127.0.0.1 port=%s user=test password=%s dbname=postgres sslmode=disable", port, password)
	d := database{"pgx", dsn, idempotency.SQLConfig{Dialect: idempotency.PostgreSQL}}
	db := d.open(t)
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.NoError(c, db.PingContext(t.Context())) }, time.Minute, 20*time.Millisecond)
	return d
}

// postgresBin finds the server's programs, which Debian keeps off the PATH.
func postgresBin(t *testing.T) string {
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		return filepath.Dir(debian[len(debian)-1])
	}
	initdb, err := exec.LookPath("initdb")
	require.NoError(t, err, "PostgreSQL is not installed; .ci/postgres installs it on Debian")
	return filepath.Dir(initdb)
}

// unprivileged gives dir, and the server, to "nobody" if the tests run as root,
// since PostgreSQL does not run as root.
func unprivileged(t *testing.T, dir string) *syscall.SysProcAttr {
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	require.NoError(t, err)
	uid, err := strconv.Atoi(nobody.Uid)
	require.NoError(t, err)
	gid, err := strconv.Atoi(nobody.Gid)
	require.NoError(t, err)
	require.NoError(t, os.Chown(dir, uid, gid))
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}
}

func freePort(t *testing.T) string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer l.Close()
	return strconv.Itoa(l.Addr().(*net.TCPAddr).Port)
}
