package catalog

import "time"

var (
	statement = &Send{Protocol: SQL, Judge: BySQL, Statement: firstString}
	prepared  = &Send{Protocol: SQL, Judge: BySQL, Statement: recv(Body)}
	sqlRead   = &Send{Protocol: SQL, Judge: Reads, Decodes: true}
	sqlDial   = &Send{Protocol: Dial, Judge: Safe, Client: unknown}
	sqlBegin  = &Send{Protocol: SQL, Judge: Safe, Client: unknown}
	sqlCommit = &Send{Protocol: SQL, Judge: Safe, Commits: true}
	sqlAtomic = &Send{Protocol: SQL, Judge: Safe, Commits: true, Body: callback}
)

// statementOn describes a function that is given the database to run its statement on.
func statementOn(client Source) *Send {
	return &Send{Protocol: SQL, Judge: BySQL, Statement: firstString, Client: client}
}

// decoding returns an effect that stores its reply through an argument.
func decoding(effect *Send) *Send {
	decodes := *effect
	decodes.Decodes = true
	return &decodes
}

func store(judge Judge, statement Source) *Send {
	return &Send{Protocol: Store, Judge: judge, Statement: statement}
}

// pgStatement describes a call of go-pg, which takes its statement as a value of any type.
func pgStatement(query Source) *Send {
	return &Send{Protocol: SQL, Judge: BySQL, Statement: query}
}

// boundedStore is to [store] as [boundedAPI] is to [api].
func boundedStore(judge Judge, statement Source) *Send {
	return &Send{Protocol: Store, Judge: judge, Statement: statement, Client: unknown}
}

const (
	xormClients = "Engine Session Interface EngineInterface"
	clickHouse  = "github.com/ClickHouse/clickhouse-go"
	bunClients  = "DB Conn Tx IDB"
	etcd        = "go.etcd.io/etcd/client/v3"
	goPG        = "github.com/go-pg/pg/v10"
	pgClients   = "baseDB DB DBI Tx"
)

var databases = []*Library{
	{
		Name: "database/sql", Packages: "database/sql",
		Types: []Type{{Names: "DB Conn Stmt"}, {Names: "Tx", Transaction: true}},
		Funcs: []Func{
			{Names: "Open", New: "DB", Set: Settings{Driver: arg(0), DataSource: arg(1)}},
			{On: "DB Conn", Names: "BeginTx", New: "Tx", Set: Settings{Inner: recv(), Context: arg(0)}, Send: sqlBegin, Returns: subject},
			{On: "DB", Names: "Begin", New: "Tx", Set: Settings{Inner: recv()}, Send: sqlBegin, Returns: subject},
			{On: "DB", Names: "Conn", New: "Conn", Set: Settings{Inner: recv()}},
			{On: "DB Conn Tx", Names: "Prepare PrepareContext", New: "Stmt", Set: Settings{Inner: recv(), Body: firstString}},
			{On: "Tx", Names: "Stmt StmtContext", New: "Stmt", Set: Settings{Inner: recv(), Body: arg(-1, Body)}},
			{On: "DB Conn Tx", Names: "Exec* Query*", Send: statement},
			{On: "Stmt", Names: "Exec* Query*", Send: prepared},
			{On: "DB Conn", Names: "Ping*", Send: sqlRead},
			{On: "Tx", Names: "Commit", Send: sqlCommit},
		},
	},
	// By contract, a bad connection means that nothing was done.
	{Name: "database/sql", Packages: "database/sql/driver", Errors: map[string]Outcomes{"ErrBadConn": Of(Refused)}},
	{Name: "lib/pq", Packages: "github.com/lib/pq", Module: "github.com/lib/pq", Errors: map[string]Outcomes{"Error": Of(Conflict, Duplicate)}},
	{Name: "mysql", Packages: "github.com/go-sql-driver/mysql", Errors: map[string]Outcomes{"MySQLError": Of(Conflict, Duplicate), "ErrInvalidConn": Of(Reset)}},
	{
		Name: "sqlx", Packages: "github.com/jmoiron/sqlx",
		Types: []Type{
			{Names: "DB Conn Stmt NamedStmt", Fields: map[string]Setting{"DB": Self, "Conn": Self, "Stmt": Self}},
			{Names: "Tx", Fields: map[string]Setting{"Tx": Self}, Transaction: true},
		},
		Funcs: []Func{
			{Names: "Open MustOpen MustConnect", New: "DB", Set: Settings{Driver: arg(0), DataSource: arg(1)}},
			{Names: "Connect", New: "DB", Set: Settings{Driver: arg(0), DataSource: arg(1)}, Send: sqlDial, Returns: subject},
			{Names: "ConnectContext", New: "DB", Set: Settings{Driver: arg(1), DataSource: arg(2)}, Send: sqlDial, Returns: subject},
			{Names: "NewDb", New: "DB", Set: Settings{Inner: arg(0)}},
			{On: "DB Conn", Names: "BeginTxx", New: "Tx", Set: Settings{Inner: recv(), Context: arg(0)}, Send: sqlBegin, Returns: subject},
			{On: "DB", Names: "MustBeginTx", New: "Tx", Set: Settings{Inner: recv(), Context: arg(0)}},
			{On: "DB", Names: "Beginx", New: "Tx", Set: Settings{Inner: recv()}, Send: sqlBegin, Returns: subject},
			{On: "DB", Names: "MustBegin", New: "Tx", Set: Settings{Inner: recv()}},
			{On: "DB Tx", Names: "Preparex* PrepareNamed*", New: "Stmt", Set: Settings{Inner: recv(), Body: firstString}},
			{On: "DB Tx binder", Names: "Rebind", Returns: arg(0)},
			{Names: "Rebind", Returns: arg(1)},
			{Names: "GetContext SelectContext", Send: decoding(statementOn(arg(1)))},
			{Names: "Get Select", Send: decoding(statementOn(arg(0)))},
			{Names: "NamedExecContext NamedQueryContext MustExecContext", Send: statementOn(arg(1))},
			{Names: "NamedExec NamedQuery MustExec", Send: statementOn(arg(0))},
			{On: "Execer* Queryer*", Names: "Exec* Query*", Send: statement},
			{On: "DB Conn Tx", Names: "Get* Select*", Send: decoding(statement)},
			{On: "DB Conn Tx", Names: "Query* NamedExec* NamedQuery* MustExec*", Send: statement},
			{On: "Stmt NamedStmt", Names: "Get* Select*", Send: decoding(prepared)},
			{On: "Stmt NamedStmt", Names: "Query* Exec* MustExec*", Send: prepared},
		},
	},
	{
		Name: "pgx", Packages: "github.com/jackc/pgx/v[45] github.com/jackc/pgx/v[45]/pgxpool", Module: "github.com/jackc",
		Types: []Type{{Names: "Conn Pool"}, {Names: "Tx", Transaction: true}, {Names: "Batch", Queued: true}},
		Funcs: []Func{
			{Names: "New", New: "Conn", Set: Settings{DataSource: arg(1)}},
			{Names: "Connect", New: "Conn", Set: Settings{DataSource: arg(1)}, Send: sqlDial, Returns: subject},
			// A configuration may set a limit in its runtime parameters or in a hook.
			{Names: "NewWithConfig", New: "Conn", Set: Settings{Inner: unknown}},
			{Names: "ConnectConfig", New: "Conn", Set: Settings{Inner: unknown}, Send: sqlDial, Returns: subject},
			{Names: "BeginFunc BeginTxFunc", New: "Tx", Set: Settings{Inner: arg(1)}, Send: &Send{Protocol: SQL, Judge: Safe, Commits: true, Body: callback, Client: subject}},
			{On: "Conn Pool Tx", Names: "Begin BeginTx", New: "Tx", Set: Settings{Inner: recv()}, Send: sqlBegin, Returns: subject},
			{On: "Pool", Names: "Acquire", New: "Conn", Set: Settings{Inner: recv()}},
			{On: "Conn Pool Tx", Names: "Exec Query QueryRow", Send: statement},
			{On: "Conn Pool Tx", Names: "CopyFrom", Send: &Send{Protocol: SQL, Judge: Unsafe}},
			{On: "Batch", Names: "Queue", Send: statement},
			{On: "Conn Pool", Names: "SendBatch", Send: &Send{Protocol: SQL, Commits: true}},
			{On: "Tx", Names: "SendBatch", Send: &Send{Protocol: SQL}},
			{On: "Conn Pool", Names: "Ping", Send: sqlRead},
			{On: "Tx", Names: "Commit", Send: sqlCommit},
		},
		Errors: map[string]Outcomes{"ErrTxCommitRollback": Of(Conflict)},
	},
	{
		Name: "pgx", Packages: "github.com/jackc/pgx/v5/pgconn github.com/jackc/pgconn", Serves: "github.com/jackc/pgx/v5",
		Funcs:  []Func{{Names: "SafeToRetry", Test: Of(Refused)}, {Names: "Timeout", Test: Of(Timeout)}},
		Errors: map[string]Outcomes{"PgError": Of(Conflict, Duplicate), "ConnectError": Of(Refused)},
	},
	{
		Name: "gorm", Packages: "gorm.io/gorm", Module: "gorm.io",
		Types: []Type{{Names: "DB", Unresolved: true}, {Names: "tx", Transaction: true}},
		Funcs: []Func{
			{Names: "Open", New: "DB", Set: Settings{Driver: arg(0, Driver)}, Send: sqlDial, Returns: subject},
			{Names: "G", From: arg(0), Copy: true, Add: Settings{Params: last}},
			{Names: "Expr", New: "gorm.io/gorm/clause.Expr", Set: Settings{Body: arg(0)}},
			{On: "DB", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "DB", Names: "Begin", New: "tx", Set: Settings{Inner: recv()}},
			{On: "DB", Names: "Transaction", New: "tx", Set: Settings{Inner: recv(), Context: recv(Context)}, Send: sqlAtomic},
			{On: "DB", Names: "Commit", Send: sqlCommit},
			{On: "DB *Interface", Names: "Clauses Where", Copy: true, Add: Settings{Params: args}},
			{On: "DB", Names: "Scopes", Op: Pipe},
			{On: "CreateInterface", Names: "Create CreateInBatches", Send: &Send{Protocol: SQL, Judge: ByRowID, Statement: arg(1)}},
			{On: "*Interface", Names: "Table Select Omit Order Limit Offset Joins Preload Or Not Scopes Distinct Group Having", Returns: recv()},
			{On: "DB", Names: "Create CreateInBatches Save", Send: &Send{Protocol: SQL, Judge: ByRowID, Statement: args}},
			{On: "DB *Interface", Names: "Update Updates UpdateColumn*", Send: &Send{Protocol: SQL, Judge: ByColumns, Statement: args}},
			{On: "DB *Interface", Names: "Exec Raw", Send: statement},
			{On: "DB *Interface", Names: "Delete", Send: &Send{Protocol: SQL, Judge: Clears}},
			{On: "DB *Interface", Names: "FirstOrCreate", Send: &Send{Protocol: SQL, Judge: Safe, Decodes: true}},
			{On: "DB *Interface", Names: "Find First Last Take Count Pluck Scan", Send: sqlRead},
		},
		Errors: map[string]Outcomes{"ErrDuplicatedKey": Of(Duplicate)},
	},
	{
		// The first version.
		Name: "gorm", Packages: "github.com/jinzhu/gorm",
		Types: []Type{{Names: "DB", Unresolved: true}, {Names: "tx", Transaction: true}},
		Funcs: []Func{
			{Names: "Open", New: "DB", Set: Settings{Driver: arg(0)}, Send: sqlDial, Returns: subject},
			{On: "DB", Names: "Begin BeginTx", New: "tx", Set: Settings{Inner: recv()}},
			{On: "DB", Names: "Transaction", New: "tx", Set: Settings{Inner: recv()}, Send: sqlAtomic},
			{On: "DB", Names: "Commit", Send: sqlCommit},
			{On: "DB", Names: "Create Save", Send: &Send{Protocol: SQL, Judge: ByRowID, Statement: args}},
			{On: "DB", Names: "Exec Raw", Send: statement},
			{Names: "Expr", New: "SqlExpr", Set: Settings{Body: arg(0)}},
			{On: "DB", Names: "Where", Copy: true, Add: Settings{Params: args}},
			{On: "DB", Names: "Update*", Send: &Send{Protocol: SQL, Judge: ByColumns, Statement: args}},
			{On: "DB", Names: "Delete FirstOrCreate", Send: &Send{Protocol: SQL}},
			{On: "DB", Names: "Find First Last Take Count Pluck Scan", Send: sqlRead},
		},
	},
	{
		// Its reads have a timeout by default, and a server may drop a block of rows that it has seen.
		Name: "ClickHouse", Packages: clickHouse + "/v2/lib/driver", Module: clickHouse,
		Funcs: []Func{
			{On: "Conn", Names: "Query QueryRow Select Ping", Send: &Send{Protocol: SQL, Judge: Reads, Client: unknown, Decodes: true}},
			{On: "Conn Batch", Names: "Exec AsyncInsert Send", Send: &Send{Protocol: SQL, Client: unknown}},
		},
	},
	{
		Name: "gorm", Packages: "gorm.io/gorm/clause",
		Types: []Type{{Names: "Expr", Fields: map[string]Setting{"SQL": Body}}, {Names: "OnConflict", Upserts: true}},
		Funcs: []Func{{Names: "Assignments", Op: Itself}},
	},
	{
		Name: "gorm", Packages: "gorm.io/driver/sqlite github.com/glebarez/sqlite",
		Funcs: []Func{{Names: "Open", Set: Settings{Driver: text("sqlite")}}},
	},
	{
		// Generated queries embed its DO.
		Name: "gorm", Packages: "gorm.io/gen",
		Funcs: []Func{
			{On: "DO Dao", Names: "Create CreateInBatches Save Update* Delete FirstOrCreate", Send: &Send{Protocol: SQL, Client: unknown}},
			{On: "DO Dao", Names: "First Take Last Find Count Scan Pluck", Send: &Send{Protocol: SQL, Judge: Reads, Client: unknown}},
		},
	},
	{
		Name: "xorm", Packages: "xorm.io/xorm", Module: "xorm.io",
		// Begin turns a session into a transaction, so each that is asked for is taken for one.
		Types: []Type{{Names: "Engine Session", Unresolved: true}, {Names: "tx", Transaction: true}},
		Funcs: []Func{
			{Names: "NewEngine", New: "Engine"},
			{On: "Engine EngineInterface", Names: "NewSession", New: "tx", Set: Settings{Inner: recv()}},
			{On: "Engine", Names: "Transaction", New: "tx", Set: Settings{Inner: recv()}, Send: sqlAtomic},
			{On: "Engine EngineInterface", Names: "Context", New: "Session", Set: Settings{Context: arg(0)}},
			{On: "Session", Names: "Context", Set: Settings{Context: arg(0)}},
			{On: "Session", Names: "Commit", Send: sqlCommit},
			{On: xormClients, Names: "Insert InsertOne", Send: &Send{Protocol: SQL, Judge: ByRowID, Statement: args}},
			{On: xormClients, Names: "Exec Query* Update", Send: &Send{Protocol: SQL}},
			{On: xormClients, Names: "Delete", Send: &Send{Protocol: SQL, Judge: Safe}},
			{On: xormClients, Names: "Get Find FindAndCount Count Exist Sum* Rows Ping*", Send: sqlRead},
		},
	},
	{
		Name: "bun", Packages: "github.com/uptrace/bun", Module: "github.com/uptrace/bun",
		Types: []Type{
			{Names: "DB Conn *Query", Fields: map[string]Setting{"noCopyState": Self, "Conn": Self}, Unresolved: true},
			{Names: "Tx", Fields: map[string]Setting{"Tx": Self}, Transaction: true},
			{Names: "conflict", Upserts: true},
		},
		Funcs: []Func{
			{Names: "NewDB", New: "DB"},
			{On: bunClients, Names: "Begin BeginTx", New: "Tx", Set: Settings{Inner: recv()}, Send: sqlBegin, Returns: subject},
			{On: bunClients, Names: "RunInTx", New: "Tx", Set: Settings{Inner: recv()}, Send: sqlAtomic},
			{On: "Tx", Names: "Commit", Send: sqlCommit},
			{On: "DB Conn Tx IConn", Names: "Exec ExecContext Query QueryContext QueryRow*", Send: statement},
			{On: bunClients, Names: "NewRaw", New: "RawQuery", Set: Settings{Inner: recv(), Body: arg(0)}, Add: Settings{Params: last}},
			{On: bunClients, Names: "NewInsert NewSelect NewUpdate NewDelete", New: "SelectQuery", Set: Settings{Inner: recv()}},
			{On: "InsertQuery", Names: "Model", Set: Settings{Body: arg(0)}},
			{On: "InsertQuery", Names: "On Ignore Replace", Add: Settings{Params: fresh("conflict")}},
			{On: "*Query", Names: "Model Where* Set", Add: Settings{Params: args}},
			{On: "RawQuery", Names: "Exec Scan", Send: prepared},
			{On: "InsertQuery", Names: "Exec Scan", Send: &Send{Protocol: SQL, Judge: ByRowID, Statement: recv(Body)}},
			{On: "SelectQuery", Names: "Scan* Count Exists Rows", Send: &Send{Protocol: SQL, Judge: Reads}},
			{On: "DeleteQuery", Names: "Exec", Send: &Send{Protocol: SQL, Judge: Safe}},
			{On: "UpdateQuery", Names: "Exec Scan", Send: &Send{Protocol: SQL}},
		},
	},
	{
		Name: "go-pg", Packages: goPG + " " + goPG + "/orm", Module: goPG,
		Types: []Type{
			{
				// A hook may set a limit on each connection.
				Names: "DB Conn baseDB Options", Fields: map[string]Setting{"baseDB": Self, "MaxRetries": Repeats}, Layers: retrying, Unresolved: true,
				Retry: Retry{Default: 1, Repeats: Network | Of(Conflict), Implicit: true, DefaultWait: 250 * time.Millisecond, Jitters: true, UsesContext: true},
			},
			// A transaction has no Inner, since its statements do not pass through the retry.
			{Names: "Tx", Transaction: true, Unresolved: true},
			{Names: "Query Stmt", Unresolved: true},
		},
		Funcs: []Func{
			{Names: "Connect", New: "DB", Merge: merge(arg(0))},
			{Names: "ParseURL", New: "Options"},
			{On: "DB Conn", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "DB Conn", Names: "WithTimeout WithParam Conn", Copy: true},
			{On: "Tx", Names: "Begin", Returns: recv()},
			{On: "baseDB DBI", Names: "Begin", New: "Tx", Send: sqlBegin, Returns: subject},
			{On: "baseDB", Names: "BeginContext", New: "Tx", Set: Settings{Context: arg(0)}, Send: sqlBegin, Returns: subject},
			{On: "baseDB DBI Tx", Names: "RunInTransaction", New: "Tx", Set: Settings{Context: arg(0)}, Send: &Send{Protocol: SQL, Judge: Safe, Commits: true, Body: callback, Client: subject}},
			{On: "Tx", Names: "Commit CommitContext", Send: sqlCommit},
			{On: "baseDB", Names: "Ping", Send: sqlRead},
			{On: pgClients + " Query", Names: "Exec ExecOne", Send: pgStatement(arg(0))},
			{On: pgClients, Names: "ExecContext ExecOneContext", Send: pgStatement(arg(1))},
			{On: pgClients + " Query", Names: "Query QueryOne", Send: decoding(pgStatement(arg(1)))},
			{On: pgClients, Names: "QueryContext QueryOneContext", Send: decoding(pgStatement(arg(2)))},
			{On: pgClients + " Query", Names: "CopyFrom", Send: &Send{Protocol: SQL, Client: unknown, Stream: arg(0)}},
			{On: pgClients + " Query", Names: "CopyTo", Send: &Send{Protocol: SQL, Judge: Reads, Client: unknown}},
			{On: "baseDB Tx", Names: "Prepare", New: "Stmt", Set: Settings{Inner: recv(), Body: arg(0)}},
			{On: "Tx", Names: "Stmt", New: "Stmt", Set: Settings{Inner: recv(), Body: arg(0, Body)}},
			{On: "Stmt", Names: "Exec* Query*", Send: &Send{Protocol: SQL, Judge: BySQL, Statement: recv(Body)}},
			{On: "Listener", Names: "Receive*", Send: &Send{Protocol: SQL, Judge: Reads, Client: unknown, Lingers: true}},

			{On: pgClients, Names: "Model", New: goPG + "/orm.Query", Set: Settings{Inner: recv(), Context: recv(Context)}, Add: Settings{Params: last}},
			{On: pgClients, Names: "ModelContext", New: goPG + "/orm.Query", Set: Settings{Inner: recv(), Context: arg(0)}, Add: Settings{Params: last}},
			{On: "Query", Names: "Clone", Copy: true},
			{On: "Query", Names: "Context", Set: Settings{Context: arg(0)}},
			{On: "Query", Names: "DB", Set: Settings{Inner: arg(0)}},
			{On: "Query", Names: "Model Where* Set Value Table TableExpr Join* Limit Offset Apply", Add: Settings{Params: args}},
			// Whether a second insert is refused depends on the model's pg tags, which are not read.
			{On: "Query", Names: "Insert Update* SelectOrInsert Create* Drop*", Send: &Send{Protocol: SQL}},
			{On: "Query", Names: "Delete ForceDelete", Send: &Send{Protocol: SQL, Judge: Safe}},
			{On: "Query", Names: "Select* First Last Count* Exists ForEach", Send: &Send{Protocol: SQL, Judge: Reads}},
		},
		Errors: map[string]Outcomes{"Error": Of(Conflict, Duplicate)},
	},
	{
		// A builder's text and runner are not followed: it only gathers what it is given.
		Name: "squirrel", Packages: "github.com/Masterminds/squirrel",
		Types: []Type{{Names: "*Builder", Unresolved: true}},
		Funcs: []Func{
			{Names: "Select Insert Replace Update Delete", New: "SelectBuilder", Add: Settings{Params: args}},
			{On: "*Builder", Names: "ToSql MustSql", Op: Unlisted},
			{On: "SelectBuilder", Names: "Query* Scan*", Send: &Send{Protocol: SQL, Judge: Reads}},
			{On: "*Builder", Names: "Exec* Query* Scan*", Send: &Send{Protocol: SQL}},
			{On: "*Builder StatementBuilderType", Names: "*", Copy: true, Add: Settings{Params: args}},
			{Names: "Exec*With Query*With", Send: &Send{Protocol: SQL, Client: unknown}},
			{On: "StmtCache", Names: "Exec* Query*", Send: &Send{Protocol: SQL, Client: unknown}},
		},
	},
	{
		// Its INSERT is an upsert, so a statement is not judged as SQL.
		Name: "gocql", Packages: "github.com/gocql/gocql github.com/apache/cassandra-gocql-driver/v2",
		Types: []Type{{Names: "Query", Unresolved: true}},
		Funcs: []Func{
			{On: "Session", Names: "Query", New: "Query", Add: Settings{Params: args}},
			{On: "Query", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "Query", Names: "Scan ScanContext MapScan MapScanContext", Send: store(Reads, Source{})},
			{On: "Query", Names: "Exec* ScanCAS* MapScanCAS*", Send: store(Unjudged, Source{})},
			{On: "Batch", Names: "Exec* MapExec*", Send: boundedStore(Unjudged, Source{})},
			{On: "Session", Names: "ExecuteBatch", Send: boundedStore(Unjudged, Source{})},
		},
	},
	{
		Name: "gomemcache", Packages: "github.com/bradfitz/gomemcache/memcache",
		Types: []Type{{Names: "Client", Fields: map[string]Setting{"Timeout": Limit}, Layers: timingOut, DefaultTimeout: 500 * time.Millisecond}},
		Funcs: []Func{
			{Names: "New NewFromSelector", New: "Client"},
			{On: "Client", Names: "Increment Decrement Append Prepend", Send: store(Unsafe, Source{})},
			{On: "Client", Names: "Get* Ping", Send: store(Reads, Source{})},
			{On: "Client", Names: "Delete", Send: store(Clears, Source{})},
			{On: "Client", Names: "Set Add Replace CompareAndSwap Touch DeleteAll FlushAll", Send: store(Safe, Source{})},
		},
		Errors: map[string]Outcomes{"ErrCASConflict": Of(Conflict), "ErrNotStored": Of(Conflict), "ErrNoServers": Of(Refused), "ConnectTimeoutError": Of(Refused)},
	},
	{
		// A request may be bounded by SetTimeout, by its own time limit, or by closing the connection.
		Name: "go-ldap", Packages: "github.com/go-ldap/ldap/v3",
		Funcs: []Func{
			{Names: "Dial DialTLS DialURL", Send: sqlDial},
			{On: "Conn Client", Names: "*Bind *BindWithHash GSSAPIBindRequest* StartTLS", Send: boundedStore(Safe, Source{})},
			{On: "Conn Client", Names: "Search SearchWithPaging DirSync Compare WhoAmI", Send: boundedStore(Reads, Source{})},
			{On: "Conn Client", Names: "Add Del", Send: boundedStore(Safe, Source{})}, // an entry has a name, so that a second Add is refused
			{On: "Conn Client", Names: "Modify* PasswordModify Extended", Send: boundedStore(Unjudged, Source{})},
		},
	},
	{
		// A call waits for a server for as long as its context lets it. DialTimeout does not bound that.
		Name: "etcd", Packages: etcd, Module: etcd,
		Types: []Type{
			{Names: "Client", Fields: map[string]Setting{"KV": Self, "Lease": Self, "Cluster": Self}},
			{Names: "Config", Fields: map[string]Setting{"DialOptions": Inner}},
			{Names: "Txn"},
		},
		Funcs: []Func{
			{Names: "New", New: "Client", Merge: merge(arg(0))},
			{Names: "NewKV NewLease NewCluster", Returns: arg(0)},
			{On: "KV", Names: "Txn", New: "Txn", Set: Settings{Inner: recv(), Context: arg(0)}},
			{On: "Txn", Names: "If Then Else", Copy: true, Add: Settings{Params: args}},
			{On: "KV Lease Cluster", Names: "Get TimeToLive Leases MemberList", Send: store(Reads, Source{})},
			{On: "KV Lease", Names: "Put Delete Compact Grant Revoke KeepAliveOnce", Send: store(Safe, Source{})},
			{On: "KV Txn Cluster", Names: "Do Commit Member*", Send: store(Unjudged, Source{})},
		},
	},
	{
		Name: "mongo-driver", Packages: "go.mongodb.org/mongo-driver/v2/mongo go.mongodb.org/mongo-driver/mongo", Module: "go.mongodb.org/mongo-driver",
		Types: []Type{
			{Names: "Client Database Collection", Layers: timingOut},
			{Names: "transaction", Layers: retrying, Transaction: true, Retry: Retry{Default: Endless, Repeats: Network | Of(Conflict), DefaultWait: time.Millisecond, Jitters: true, UsesContext: true}},
		},
		Funcs: []Func{
			{Names: "Connect", New: "Client", Merge: merge(last)},
			{On: "Client", Names: "Database", New: "Database", Set: Settings{Inner: recv()}},
			{On: "Database", Names: "Collection", New: "Collection", Set: Settings{Inner: recv()}},
			{On: "Session", Names: "WithTransaction", New: "transaction", Set: Settings{Context: arg(0), TimeCap: dur(2 * time.Minute)}, Run: arg(1)},
			{On: "Collection", Names: "InsertOne InsertMany", Send: store(ByDocumentID, arg(1))},
			{On: "Collection", Names: "UpdateOne UpdateMany UpdateByID FindOneAndUpdate", Send: store(ByOperators, args)},
			{On: "Collection", Names: "ReplaceOne FindOneAndReplace DeleteMany", Send: store(Safe, Source{})},
			{On: "Collection", Names: "BulkWrite DeleteOne FindOneAndDelete", Send: store(Unjudged, Source{})},
			{On: "Collection", Names: "Find FindOne Aggregate *Count* Distinct", Send: store(Reads, Source{})},
			{On: "Collection", Names: "Watch", Send: &Send{Protocol: Store, Judge: Reads, Lingers: true}},
			{Names: "IsNetworkError", Test: Of(Reset, Refused)},
			{Names: "IsTimeout", Test: Of(Timeout)},
			{Names: "IsDuplicateKeyError", Test: Of(Duplicate)},
		},
	},
	{
		Name: "mongo-driver", Packages: "go.mongodb.org/mongo-driver/v2/mongo/options go.mongodb.org/mongo-driver/mongo/options",
		Types: []Type{{Names: "ClientOptions", Fields: map[string]Setting{"Timeout": Limit}}},
		Funcs: []Func{
			{Names: "Client", New: "ClientOptions"},
			{On: "ClientOptions", Names: "ApplyURI", Set: Settings{DataSource: arg(0)}},
			{On: "ClientOptions", Names: "SetTimeout SetSocketTimeout", Set: Settings{Limit: arg(0)}},
		},
	},
	{
		Name: "mongo-driver", Packages: "go.mongodb.org/mongo-driver/v2/bson go.mongodb.org/mongo-driver/bson/primitive",
		Funcs: []Func{{Names: "NewObjectID", Op: Generate}},
	},
}
