#pragma once

// The last reply to a request that only reads, such as a stat card or a page of the leaderboard.

#include "net/cache.h"

namespace net {

template <class Request>
std::string replyNote(const Request& request)
{
    return std::string(Request::method) + json::write(request).toStdString();
}

template <class Request>
std::optional<typename Request::Reply> cachedReply(Cache& cache, const Request& request)
{
    return cache.note<typename Request::Reply>(replyNote(request));
}

template <class Request>
void storeReply(Cache& cache, const Request& request, const typename Request::Reply& reply)
{
    cache.setNote(replyNote(request), reply);
}

} // namespace net
