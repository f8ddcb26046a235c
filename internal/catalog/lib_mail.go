package catalog

var (
	// These set no deadline on their connection.
	bareMail = &Send{Protocol: Mail, Judge: Unsafe, Client: subject}
	// These have a timeout, by default or as an argument.
	timedMail = &Send{Protocol: Mail, Judge: Unsafe, Client: unknown}
)

const mailgunClients = "Client Mailgun MailgunImpl"

var mailers = []*Library{
	{
		Name: "gomail", Packages: "gopkg.in/gomail.v2 github.com/go-gomail/gomail",
		Types: []Type{{Names: "relay"}},
		Funcs: []Func{{On: "Dialer", Names: "DialAndSend", New: "relay", Send: bareMail}, {Names: "Send", Send: timedMail}},
	},
	{
		Name: "gomail", Packages: "gopkg.in/mail.v2 github.com/ory/mail/v3",
		Funcs: []Func{{On: "Dialer", Names: "DialAndSend", Send: timedMail}, {Names: "Send", Send: timedMail}},
	},
	{
		Name: "go-mail", Packages: "github.com/wneessen/go-mail", Module: "github.com/wneessen/go-mail",
		Funcs: []Func{
			{On: "Client", Names: "DialAndSend* Send SendWithSMTPClient", Send: timedMail},
			{On: "Client", Names: "DialWithContext DialToSMTPClientWithContext", Send: sqlDial},
		},
	},
	{
		Name: "jordan-wright/email", Packages: "github.com/jordan-wright/email",
		Types: []Type{{Names: "relay"}},
		Funcs: []Func{{On: "Email", Names: "Send*", New: "relay", Send: bareMail}, {On: "Pool", Names: "Send", Send: timedMail}},
	},
	{
		Name: "mailgun-go", Packages: "github.com/mailgun/mailgun-go/v[45]",
		// Only a setter gives it an HTTP client, and that may be called anywhere.
		Types: []Type{{Names: mailgunClients, Unresolved: true}},
		Funcs: []Func{
			{Names: "NewMailgun NewMailgunFromEnv", New: "Client", Set: Settings{Inner: variable(defaultClient)}},
			{On: mailgunClients, Names: "SetHTTPClient SetClient", Set: Settings{Inner: arg(0)}},
			{On: mailgunClients, Names: "HTTPClient Client", Returns: recv(Inner)},
			{On: mailgunClients, Names: "AddOverrideHeader GetCurlOutput", Op: Unlisted},
			{On: mailgunClients, Names: "Send ReSend", Send: api(Unsafe)},
			{On: mailgunClients, Names: "Get* ValidateEmail", Send: api(Reads)},
			{On: mailgunClients, Names: "Add* Change* Create* Delete* Update* Verify*Domain", Send: api(Unjudged)},
			{Names: "GetStatusFromErr", Returns: arg(0, Status)},
		},
		Errors: map[string]Outcomes{"UnexpectedResponseError": Statuses, "RateLimitedError": Of(Status429)},
	},
	{Name: "smtppool", Packages: "github.com/knadh/smtppool/v2", Funcs: []Func{{On: "Pool", Names: "Send", Send: timedMail}}},
}
