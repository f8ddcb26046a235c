package catalog

import "time"

// Transfers take as long as their size needs, so none of these clients is taken to lack a timeout.
var (
	flush         = &Send{Protocol: API, Judge: Safe, Client: unknown, Flushes: true}
	uploadInParts = &Send{Protocol: API, Judge: Safe, Client: unknown, Stream: arg(-2, "Body"), ByOffset: true}
	uploader      = []Func{
		{On: "Uploader", Names: "Upload UploadWithContext", Send: uploadInParts},
		{On: "Downloader", Names: "Download DownloadWithContext", Send: boundedAPI(Reads)},
	}
	// Its daemon is on the same machine, unless the environment says otherwise.
	docker = []Func{
		{Names: "WithHTTPClient", Op: Hand},
		{On: dockerClients, Names: "ImageBuild ImageLoad", Send: upload(arg(1))},
		{On: dockerClients, Names: "*Attach *Logs ContainerStats ContainerWait Events", Send: &Send{Protocol: API, Judge: Reads, Client: unknown, Lingers: true}},
		{On: dockerClients, Names: "*Inspect* *List Info Ping ServerVersion CopyFromContainer ImageSave", Send: boundedAPI(Reads)},
		{On: dockerClients, Names: "*Remove *Stop *Update ContainerStart ImagePull ImagePush ImageTag", Send: boundedAPI(Safe)},
		{On: dockerClients, Names: "*Create *ExecStart *Kill *Restart *Rename *Connect *Disconnect *Prune *Pause *Unpause *Commit", Send: boundedAPI(Unjudged)},
	}
)

const (
	azblob        = "github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
	azcore        = "github.com/Azure/azure-sdk-for-go/sdk/azcore"
	dockerClients = "Client *APIClient"
	minioGo       = "github.com/minio/minio-go/v7"
)

// A test of the user's may refuse every repeat, so a client that may have one is not taken to retry.
var azureRetry = Settings{Repeats: arg(-1, "ClientOptions", "Retry", "MaxRetries"), Off: arg(-1, "ClientOptions", "Retry", "ShouldRetry")}

// upload describes an operation that puts what a reader holds under a name.
func upload(content Source) *Send {
	return &Send{Protocol: API, Judge: Safe, Client: unknown, Stream: content}
}

var minioDefaults = Settings{
	Inner: variable(minioGo + ".defaultTransport"),
	Off:   {Kind: FromVar, Name: minioGo + ".MaxRetry", Path: []string{Off}},
}

// minioUpload is [upload] for minio-go, which repeats a request only if it can rewind the reader.
func minioUpload(judge Judge, content Source) *Send {
	return &Send{Protocol: API, Judge: judge, Client: unknown, Stream: content, ByOffset: true}
}

var buckets = []*Library{
	{
		Name: "Cloud Storage", Packages: "cloud.google.com/go/storage",
		Funcs: []Func{
			{On: "ObjectHandle", Names: "NewReader NewRangeReader Attrs", Send: boundedAPI(Reads)},
			{On: "ObjectHandle", Names: "Update Delete", Send: boundedAPI(Safe)},
			{On: "Writer", Names: "Close", Send: flush},
		},
	},
	{
		Name: "Go CDK", Packages: "gocloud.dev/blob",
		Funcs: []Func{
			{On: "Bucket", Names: "ReadAll Download Exists Attributes NewReader NewRangeReader ListPage", Send: boundedAPI(Reads)},
			{On: "Bucket", Names: "WriteAll Copy Delete*", Send: boundedAPI(Safe)},
			{On: "Bucket", Names: "Upload", Send: upload(arg(2))},
			{On: "Writer", Names: "Close", Send: flush},
		},
	},
	{Name: "the AWS SDK", Packages: awsV1 + "/service/s3/s3manager " + awsSDK + "/feature/s3/manager", Funcs: uploader},
	{
		Name: "the AWS SDK", Packages: awsSDK + "/feature/s3/transfermanager",
		Funcs: []Func{
			{On: "Client", Names: "UploadObject", Send: uploadInParts},
			{On: "Client", Names: "GetObject DownloadObject", Send: boundedAPI(Reads)},
		},
	},
	{
		Name: "Azure Blob Storage", Packages: azblob + " " + azblob + "/blob " + azblob + "/blockblob " + azblob + "/container " + azblob + "/service", Module: azblob,
		Types: []Type{{
			Names: "Client", Layers: retrying, Unresolved: true,
			Retry: Retry{Default: 4, Zero: 4, Repeats: Transient, Implicit: true, DefaultWait: 800 * time.Millisecond, Jitters: true, UsesContext: true, Replays: true},
		}},
		Funcs: []Func{
			{Names: "NewClient*", New: "Client", Set: azureRetry, Op: Hand, Arg: last, Returns: subject},
			{On: "Client", Names: "ServiceClient NewContainerClient NewBlobClient NewBlockBlobClient BlobClient WithSnapshot WithVersionID", Copy: true, Add: Settings{Params: args}},
			{On: "Client", Names: "UploadStream", Send: &Send{Protocol: API, Judge: Safe, Stream: arg(-2)}},
			{On: "Client", Names: "Download* GetProperties GetTags GetBlockList GetAccountInfo GetStatistics GetUserDelegationCredential FilterBlobs", Send: api(Reads)},
			{On: "Client", Names: "Upload* StageBlock CommitBlockList Delete* SetMetadata SetTags SetTier *CopyFromURL", Send: api(Safe)},
			{On: "Client", Names: "CreateContainer RestoreContainer SetProperties SubmitBatch", Send: api(Unjudged)},
		},
	},
	{
		Name: "Azure Blob Storage", Packages: azcore + "/policy", Serves: azblob,
		Funcs: []Func{{Names: "WithRetryOptions", Op: WithRetryOptions}},
	},
	{
		Name: "minio-go", Packages: minioGo, Module: minioGo,
		Types: []Type{
			{
				Names: "Client Core Options", Fields: map[string]Setting{"Client": Self, "MaxRetries": Attempts, "Transport": Inner}, Layers: retrying, Unresolved: true,
				Retry: Retry{Default: 10, Zero: 10, Negative: 10, Repeats: Transient, Implicit: true, DefaultWait: 200 * time.Millisecond, Jitters: true, UsesContext: true, Replays: true},
			},
			{Names: "transport"},
		},
		Vars: map[string]Func{
			"defaultTransport": {New: "transport", Set: Settings{HeaderLimit: dur(time.Minute)}},
			// A program that assigns to it loses this setting, so that its clients are not taken to retry.
			"MaxRetry": {New: "Options", Set: Settings{Off: no}},
		},
		Funcs: []Func{
			{Names: "New NewCore", New: "Client", Defaults: minioDefaults, Merge: merge(arg(1))},
			{Names: "ToErrorResponse", Op: Itself},
			{On: "Client Core", Names: "PutObject", Send: minioUpload(Safe, arg(3))},
			{On: "Core", Names: "PutObjectPart", Send: minioUpload(Safe, arg(5))},
			{On: "Client", Names: "AppendObject", Send: minioUpload(Unsafe, arg(3))},
			{On: "Client", Names: "PutObjectFanOut PutObjectsSnowball PromptObject", Send: boundedAPI(Unjudged)},
			// The request, and so the retry, waits for the first read.
			{On: "Client", Names: "GetObject", Send: boundedAPI(Reads)},
			// These sign locally, or give their errors in a channel or an iterator.
			{On: "Client", Names: "GetCreds SetAppInfo SetS3* RemoveObjects*", Op: Unlisted},
			{On: "Client Core", Names: "Get* FGetObject StatObject BucketExists ListBuckets SelectObjectContent", Send: api(Reads)},
			{On: "Core", Names: "List*", Send: api(Reads)},
			{On: "Client Core", Names: "Put* FPutObject Copy* ComposeObject Set* Remove* MakeBucket *Versioning AbortMultipartUpload", Send: api(Safe)},
			{On: "Client Core", Names: "*MultipartUpload RestoreObject", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"ErrorResponse": Statuses},
	},
	{
		Name: "jlaffaye/ftp", Packages: "github.com/jlaffaye/ftp",
		Funcs: []Func{
			{Names: "Dial", Send: sqlDial},
			{On: "ServerConn", Names: "Stor StorFrom", Send: upload(arg(1))},
			{On: "ServerConn", Names: "Append", Send: &Send{Protocol: API, Judge: Unsafe, Client: unknown, Stream: arg(1)}},
			{On: "ServerConn", Names: "Retr* List NameList FileSize GetEntry GetTime Login", Send: boundedAPI(Reads)},
			{On: "ServerConn", Names: "Delete MakeDir RemoveDir* Rename", Send: boundedAPI(Safe)},
		},
	},
	{
		Name: "Docker", Packages: "github.com/docker/docker/client", Module: "github.com/docker/docker/client",
		Funcs: append([]Func{{On: dockerClients, Names: "CopyToContainer", Send: upload(arg(3))}}, docker...),
	},
	{
		Name: "Docker", Packages: "github.com/moby/moby/client", Module: "github.com/moby/moby/client",
		Funcs: append([]Func{{On: dockerClients, Names: "CopyToContainer", Send: upload(arg(2, "Content"))}}, docker...),
	},
}
