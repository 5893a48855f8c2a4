"""Where submissions are judged. Each way yields results, and its caller alone writes the gradebook.

forks      pools of copies of this process
local      forked judges on this machine, the slow submissions last
cluster    sends submissions to Dask workers, and files what comes back
parcels    what travels between them
worker     the tasks that those run. They only relay to an
outpost    a process of ours beside the worker, which judges as a local job does
"""
