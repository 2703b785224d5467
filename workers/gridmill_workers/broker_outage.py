"""One line on why the broker cannot be reached."""

import ssl

from gridmill_workers.broker_url import BrokerUrl


def describe_outage(url: BrokerUrl, error: BaseException) -> str:
    return f"cannot reach the broker {url.name}: {_reason(error)}"


def _reason(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"its certificate failed the check ({cause.verify_message.rstrip('.')}). "
            "Use the host name that it was issued for and, if a private CA signed it, "
            "add ?ssl_ca_certs=/path/to/ca.pem to GRIDMILL_BROKER_URL"
        )
    # Redis echoes the arguments of a command that it does not know, even those of AUTH.
    return str(error).partition(", with args")[0]
