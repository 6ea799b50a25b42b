package reported

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/clientlog"
	"mcpdoctor/rules/view/issuers"
)

var (
	stepOfStage = map[clientlog.Stage]evidence.Probe{clientlog.Registration: evidence.Registration, clientlog.Authorize: issuers.InLog, clientlog.Token: evidence.TokenRequest}
	// issuersTerms mark a page's or a dialog's words that were pasted without a word of the client's own.
	issuersTerms = evidence.Pattern(`(?i)AADSTS\d|\binvalid_(?:scope|target|client|grant)\b|unauthorized_client|redirect.ur[il]|\bPKCE\b|\bnonce\b|code_(?:challenge|verifier)`)
	// unreadableReply marks a reply that is a page or a bare status, and not an issuer's words.
	unreadableReply = evidence.Pattern(`(?i)Invalid OAuth error response|content.?type|<html|<!doctype`)
)

// issuersWords reads an error of the client's sign-in as the issuer's own. It returns nil if that names no cause.
func (k complaint) issuersWords() *rules.Finding {
	step, signsIn := stepOfStage[k.Stage]
	if k.Stage == "" && issuersTerms().MatchString(k.Text) {
		step, signsIn = issuers.InLog, true
	}
	if k.missesOwnCredentials() && issuers.ReasonFor(k.Text, evidence.TokenRequest) != nil {
		step, signsIn = evidence.TokenRequest, true
	}
	if !signsIn || unreadableReply().MatchString(k.Text) {
		return nil
	}
	reason := issuers.ReasonFor(k.Text, step)
	if reason == nil {
		return nil
	}
	sent := issuers.Told(k.c, k.Text)
	return reason.OfOthers(k.c, sent, sent.RedirectURI).As("issuer-refuses").WithConfidence(rules.Likely)
}

var clientCredentials = evidence.Pattern(`\bclient_(?:id|secret)\b`)

// missesOwnCredentials reports a refusal that names no step but is about the client's id or secret, where the doctor registered and signed in.
// A client always puts its id in the sign-in page's address, so only at the token endpoint can the two differ in that.
func (k complaint) missesOwnCredentials() bool {
	signIn := k.c.SignIn.OrZero()
	refused := slices.Contains([]int{0, http.StatusBadRequest, http.StatusUnauthorized}, k.Status)
	// Any words about a client id pass for the sign-in page's. With a status, and where clients get a secret, the token endpoint is likelier.
	stepUnknown := k.Stage == "" || k.Stage == clientlog.Initialize || k.Stage == clientlog.Authorize && k.Status != 0 && signIn.AuthMethod != "none" && !strings.Contains(k.Text, "/authorize")
	takenByTool := slices.ContainsFunc(k.c.Tools.OrZero().Tools, func(tool evidence.Tool) bool {
		return slices.ContainsFunc(tool.Arguments, clientCredentials().MatchString)
	})
	return refused && stepUnknown && signIn.Registered && !signIn.At.IsZero() && clientCredentials().MatchString(k.Text) && !takenByTool && !passedOn().MatchString(k.Text)
}

// verifiersWords reads the refusal that a client quotes as that of its OAuth token. It returns nil if that names no cause.
func (k complaint) verifiersWords() *rules.Finding {
	refused := k.Status == http.StatusUnauthorized || k.Status == http.StatusForbidden
	if !refused || k.Stage.SignsIn() || k.c.OAuth.OrZero().Issuer == nil || strings.Contains(strings.ToLower(k.Body), "header") {
		return nil
	}
	e := k.asEvidence()
	e.Asked.Credentials = []string{"Authorization"}
	for _, f := range k.c.Suppose(e) {
		if f.Confidence == rules.Possible || !slices.Contains([]rules.ID{"audience-mismatch", "issuer-mismatch", "token-rejected"}, f.Rule) {
			continue
		}
		finding := k.reworded(f).As(f.Rule).WithSeverity(rules.Fault).WithConfidence(rules.Likely)
		if k.c.SignIn.Value != nil && k.c.Server.Value != nil && !strings.Contains(f.Summary, "expired") {
			finding.AdviseFirst("This check's token is taken, so the client got its own in another way, most often without the resource parameter. " +
				"Set the resource or audience in its OAuth settings or update it, or make this server the issuer's default audience. Then clear its saved sign-in")
		}
		return finding
	}
	return nil
}
