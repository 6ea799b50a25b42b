package rules

import (
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

const renewalWindow = 14 * 24 * time.Hour

var tlsRules = []Rule{
	{
		ID: "tls-failed", Layer: Network, Severity: Fault,
		Title:      "The TLS handshake fails",
		Cause:      "Clients stop before they send any request, so the server's log shows nothing.",
		Proof:      "The certificate has expired, is for another name, comes from an unknown authority or lacks its intermediate; or the port speaks plain HTTP.",
		LookAlikes: "A browser mends an incomplete chain by itself. A company proxy may re-sign traffic on this machine only.",
		Fix:        "Serve a current certificate for this name with its full chain. For a private authority, pass --cacert.",
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			if !failsAtTLS(x) {
				return nil
			}
			return describeTLSFailure(c, hostOf(x.URL), *x.Failure).citing(citeExchange(x))
		}).passingOnlyIf(gotSecureReply),
	},
	{
		ID: "tls-expiring", Layer: Network, Severity: Warning,
		Title:      "The certificate is about to expire",
		Cause:      "Every client will fail at once when it does.",
		Proof:      "The certificate ends within 14 days.",
		LookAlikes: "Certificates that are issued for a few days at a time and renewed automatically.",
		Fix:        "Renew the certificate, and find out why its automatic renewal has not run.",
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			left := x.CertificateExpires.Sub(c.CollectedAt)
			if x.CertificateExpires.IsZero() || left > renewalWindow {
				return nil
			}
			finding := found("The certificate of %s expires in %s", hostOf(x.URL), span(left))
			if left < 0 {
				finding = found("The certificate of %s has expired, and only --insecure got past it", hostOf(x.URL))
			}
			return finding.citing(Cite{FromProbe, "TLS handshake", "valid until " + x.CertificateExpires.UTC().Format(time.DateTime) + " UTC"})
		}).passingOnlyIf(sawCertificate),
	},
}

func describeTLSFailure(c *Case, host string, failure evidence.Failure) *Finding {
	detail := clip(failure.Detail, 120)
	switch failure.Kind {
	case evidence.CertExpired:
		return found("The certificate of %s has expired or is not valid yet: it is %s", host, detail).
			advise("Renew the certificate. If the dates look right, correct this machine's clock")
	case evidence.CertWrongName:
		return found("The certificate at %s is for another name: %s", host, detail).
			advise("Use a name that the certificate holds, or bind a certificate for %s", host)
	case evidence.CertChainIncomplete:
		return found("%s sends an incomplete chain: the certificate of its issuer, %s, is missing", host, detail).
			advise("Serve the full chain: the server's certificate, then its intermediates").
			do("If the issuer is a private authority, trust it instead", c.again("--cacert", "CA.pem"))
	case evidence.CertUnknownCA:
		return found("The certificate of %s comes from an authority that this machine does not know, or its chain is incomplete: %s", host, detail).
			advise("Hosted agents trust public authorities only. Serve a certificate from one, with its full chain").
			verifiedBy("For a private authority or a company proxy, trust its root and check again", c.again("--cacert", "CA.pem"))
	case evidence.NotTLS:
		plain := strings.Replace(c.Target.URL, "https://", "http://", 1)
		return found("%s speaks plain HTTP on this port, not https", host).
			advise("Use %s, or put TLS in front of the server", plain).verifiedBy("Check the plain URL", c.recheck(plain))
	}
	return found("The TLS handshake with %s failed: %s", host, detail)
}
