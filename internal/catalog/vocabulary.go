package catalog

// What the names that people give to functions, types and fields say of them.

// Patterns for [Matches].
const (
	// ProjectOptions matches the options by which a caller decides the timeout of a project's client.
	ProjectOptions = "*NoTimeout* *WithoutTimeout* With*Client"
	// SDKOptions matches the options that may give an SDK's client a timeout.
	SDKOptions = "*Timeout* *Deadline* With*Transport Set*Transport " + ClientOptions
	// ClientOptions matches those of them that give it another client.
	ClientOptions = "With*Client Set*Client"
	// ClientFields matches the fields through which an SDK is given a client.
	ClientFields = "*Client *Transport RoundTripper"
	// ClientTypes matches the types through which an SDK is called.
	ClientTypes = "*Client *Service *API *APIBlocking"
	// Rewinding matches the methods that take a stream back to its start.
	Rewinding = "Seek* Reset* Rewind*"
	// Decoding matches the methods that read the next value from a stream.
	Decoding = "Decode"
	// Spawning matches the methods of a group that start a goroutine.
	Spawning = "Go TryGo"
	// Joining matches those that wait for all of its goroutines.
	Joining = "Wait"
	// Running matches the methods that certainly call the function that they are given.
	Running = "Do"
	// Pacing matches the methods of a limiter that wait for a turn.
	Pacing = "Take"
	// Coding matches the functions that only turn a value into bytes or back, and so send nothing.
	Coding = "Marshal* Unmarshal* DecodeJSON DecodeXML"
	// RequestTypes matches the types that describe one request.
	RequestTypes = "*[rR]equest *[rR]eq *[bB]uilder *[cC]all"
	// Closing matches the methods that wait a while for work to end, and then leave it.
	Closing = "Shutdown Close Stop Drain"
	// Swapping matches the methods that put a value in a container in place of another.
	Swapping = "*Swap"
	// Evicting matches the methods that take an entry out of a cache.
	Evicting = "Delete Remove Evict Forget Purge Clear"
	// Sources matches the parameters for readers that have no end.
	Sources = "rand* rng entropy in stdin conn"
	// Inexhaustible matches the types of readers that have no end.
	Inexhaustible = "math/rand.Rand math/rand/v2.ChaCha8"
	// Deadlining matches the methods that give a socket a deadline.
	Deadlining = "Set*Deadline"
	// Statements matches the parameters that hold the text of a statement.
	Statements = "query sql stmt statement"
	// OneRow matches the methods of a database that fail where a statement gives no row.
	OneRow = "*Row* Get*"
	// Popping matches the commands that take the next element out of a store.
	Popping = "*Pop*"
	// Acquiring matches the methods that take a slot of a hand-written semaphore.
	Acquiring = "Acquire acquire Enter enter"
	// Awaiting matches the functions that wait for something to come about.
	Awaiting = "*[wW]aitFor* *[wW]aitUntil*"
	// RetrierConstructors matches the functions that build a retrier.
	RetrierConstructors = "NewRetr*"
	// Sockets matches the packages whose connections have no timeout of their own.
	Sockets = "net crypto/tls"
	// SocketKeeping matches the functions that give a socket a deadline, or take it over.
	SocketKeeping = Deadlining + " Client NewClient"
	// SocketReading matches the functions that read from a socket.
	SocketReading = "Read* Decode Copy"
	// SuccessTexts matches the texts by which a reply says that the request worked.
	SuccessTexts = "ok success 0 00* *200"
	// FailureTexts matches the texts by which a reply says that the request failed.
	FailureTexts = "error err fail failed failure"
	// Initializing matches the methods that stand in for a constructor.
	Initializing = "Init Initialize init initialize"
	// Unattended matches the functions that start a server, a worker or a schedule.
	Unattended = "Listen* Serve* Start Tick NewTicker"
	// Prompting matches the functions that wait for a person to type something.
	Prompting = "Prompt.Run State.Prompt *.Readline Select.Run Form.Run AskOne ReadPassword Scanln Scanf prompt Prompt promptFor* PromptFor*"
	// AnswerParams matches the parameters that an answer is decoded into.
	AnswerParams = "res resp* result out* reply dst dest"
)

// Configuring holds the first words of a function that gives a request, a client or a context a setting.
var Configuring = NewVocabulary("set with add")

// Credential holds the words of a header that says who is asking.
var Credential = NewVocabulary("authorization auth token")

// Admitting holds the first words of a policy's method that lets a call through.
var Admitting = NewVocabulary("allow can wait take acquire")

// Claiming holds the first words of a function that says whether its caller is the first to do something.
var Claiming = NewVocabulary("try claim mark acquire reserve lock insert set add")

// Generating holds the first words of a function that makes a value anew.
var Generating = NewVocabulary("new generate next")

// Compound holds the words of a function that does more than its first word says.
var Compound = NewVocabulary("and then or exit fatal wait sleep")

// Renewing holds the words of functions that replace a credential or a connection.
var Renewing = NewVocabulary("login logon signin auth authenticate reauthenticate reauth refresh renew token invalidate reconnect redial rotate expire")

// Detaching holds the words of a function that frees a context from its parent's deadline.
var Detaching = NewVocabulary("detach detached without background disconnect disconnected copy clone uncancel uncancellable uncancelable orphan")

// Succeeding holds the words of a test that may hold for no error at all.
var Succeeding = NewVocabulary("nil ok success successful none empty done no ignorable acceptable")

// Forgiving holds the words of a function that may turn an error into a success.
var Forgiving = NewVocabulary("ignore filter suppress swallow skip allow except unless handle")

// Tidying holds the first words of a function that winds work up, whatever became of it.
var Tidying = NewVocabulary("finish finalize finalise release unlock rollback cleanup close shutdown abort stop cancel kill terminate teardown deregister unregister commit ack nack")

// Registering holds the words of a function that keeps a callback, to call it later.
var Registering = NewVocabulary("subscribe consume handle handler register on schedule listen listener hook add")

// Migrating holds the words of a library or function that changes a database's schema.
var Migrating = NewVocabulary("migrate migration migrations migrator goose")

// Standing holds the words of a field that says how its owner stands.
var Standing = NewVocabulary("state status phase mode running stopped closed")

// Identifying holds the words of a function that makes an id.
var Identifying = NewVocabulary("id uid uuid guid ulid")

// Paging holds the words of a field that leads to a reply's next page.
var Paging = NewVocabulary("next cursor marker continuation continue page after offset")

// Polling holds the words of a function that waits for a state, and Pending
// those of an error that says that the state has not come.
var (
	Polling = NewVocabulary(waitingWords + " ready check status state ensure verify confirm is has")
	Pending = NewVocabulary("pending yet still ready progress wait waiting running processing state propagated propagation incomplete unfinished finished complete completed done active")
)

const waitingWords = "wait await poll until"

// Garbled holds the words of an error that says that a reply could not be understood.
var Garbled = NewVocabulary("malformed parse parsing decode decoding unmarshal unmarshaling convert type")

// Patience holds the words of a function that blocks until something comes about.
var Patience = NewVocabulary(waitingWords)

// Imitating holds the words of a type that stands in for another in tests.
var Imitating = NewVocabulary("mock fake stub")

// Waiting holds the words of a setting for the time between attempts.
var Waiting = NewVocabulary("delay interval wait backoff sleep pause")

// Probing holds the first words of a function that only tries out its settings.
var Probing = NewVocabulary("test probe validate verify check ping")

// Operations holds the last words of a type whose values each stand for one operation.
var Operations = NewVocabulary("saga workflow job task run operation op command transaction tx request checkout order transfer")

// Lifelong holds the words of a function that runs for as long as its service does.
var Lifelong = NewVocabulary("start run serve loop watch monitor")

// Stopping holds the words of a channel that tells work to end.
var Stopping = NewVocabulary("stop stopped stopping quit shutdown close closed closing exit")
