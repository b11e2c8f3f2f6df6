"""Groups under real launchers, on this machine's loopback."""

import os
import unittest
from pathlib import Path

from scratch import BUILD, ScratchTest

RANK = BUILD / "bin" / "rank"
MPICH = [os.environ["MPICH"], "-launcher", "fork", "-hosts", "127.0.0.1"]
OPEN_MPI = [
    os.environ["OPEN_MPI"],
    "--allow-run-as-root",
    "--oversubscribe",
    "--mca",
    "pml",
    "ob1",
    "--mca",
    "btl",
    "self,sm",
]
LOOPBACK = {"UCX_TLS": "self,sm,tcp", "UCX_NET_DEVICES": "lo", "FI_TCP_IFACE": "lo"}
WORK = ["collectives", "training", "two_models", "checkpointing", "freeing"]


class GroupTest(ScratchTest):
    def launch(self, count, *steps, launcher=MPICH, **settings):
        return self.execute(*launcher, "-n", str(count), RANK, *steps, **LOOPBACK | settings)

    def succeeds(self, count, *steps, **settings):
        result = self.launch(count, "join", *steps, **settings)
        self.assertEqual(result.returncode, 0, result)
        for rank in range(count):
            self.assertIn(f"rank {rank} of {count} is done", result.stdout)
        return result.stdout

    def fails(self, message, *steps, **settings):
        result = self.launch(2, *steps, **settings)
        self.assertNotEqual(result.returncode, 0, result)
        self.assertIn(message, result.stdout + result.stderr)
        self.assertNotIn("rank 1 of 2 is done", result.stdout)

    def test_without_a_launcher_a_program_is_a_group_of_one(self):
        result = self.execute(RANK, "join", *WORK, WICK_MPI_LIBRARY="/absent")
        self.assertEqual((result.returncode, result.stdout), (0, "rank 0 of 1 is done\n"))

    def test_two_ranks(self):
        self.succeeds(2, *WORK, "disagreements", "moving", "leave")

    def test_four_ranks(self):
        self.succeeds(4, *WORK, "disagreements")

    def test_over_tcp(self):
        self.succeeds(2, *WORK, MPIR_CVAR_NOLOCAL="1", UCX_TLS="self,tcp")

    def test_open_mpi(self):
        self.succeeds(4, *WORK, "disagreements", launcher=OPEN_MPI)

    def test_a_run_resumes_from_its_checkpoint(self):
        self.assertNotIn("resumed", self.succeeds(2, "resuming"))
        self.assertIn("resumed", self.succeeds(2, "resuming"))

    def test_simulated_nccl(self):
        steps = ["on_own_gpu", *WORK, "overlap", "disagreements", "moving"]
        steps += ["capturing_collectives", "replicating_after_a_capture", "used_own_gpu_alone"]
        self.succeeds(2, *steps, WICK_SIM_RACES="1")
        self.succeeds(4, "on_own_gpu", "training", "used_own_gpu_alone", WICK_SIM_DEVICES="4", WICK_SIM_RACES="1")

    def test_simulated_rccl(self):
        libraries = str(Path(os.environ["SIMULATED"], "simulated_hip"))
        self.succeeds(2, "on_own_gpu", "two_models", "used_own_gpu_alone", LD_LIBRARY_PATH=libraries)

    def test_two_ranks_cannot_share_a_gpu(self):
        self.fails("Duplicate GPU", "join", "on_best_device", "two_models", WICK_SIM_DEVICES="1")

    def test_a_failure_of_the_gpus_network(self):
        self.fails("can no longer be used: a collective failed", "join", "on_own_gpu", "failing_network")

    def test_a_rank_dies(self):
        result = self.launch(2, "join", "dying")
        self.assertNotEqual(result.returncode, 0)
        self.assertNotIn("is done", result.stdout)

    def test_a_rank_hangs(self):
        self.assertEqual(self.launch(2, "join", "hanging").stdout, "rank 0 of 2 is done\n")

    def test_a_rank_hangs_after_the_others_have_finished(self):
        self.fails("at exit: rank 0 waited 0.5 s", "join", "hanging_last", WICK_LOG="error")

    def test_a_rank_hangs_before_it_joins(self):
        self.fails("did not join within 1 s", "hang_before_joining", "join", WICK_GROUP_TIMEOUT="1")

    def test_a_rank_leaves_early(self):
        self.succeeds(2, "leaving_early")

    def test_a_ranks_backward_fails(self):
        self.fails("cut short by", "join", "failing_backward")

    def test_a_missing_library_is_named(self):
        self.fails("/absent could not be loaded", "join", WICK_MPI_LIBRARY="/absent")

    def test_processes_that_mpi_did_not_start_are_refused(self):
        for variable in ["SLURM_STEP_NUM_TASKS", "WORLD_SIZE"]:
            result = self.execute(RANK, "join", **{variable: "2"})
            self.assertIn(f"{variable} says that there are other processes", result.stdout)

    def test_another_launchers_library_is_refused(self):
        library = str(Path(MPICH[0]).parent.parent / "lib/libmpi.so.12")
        result = self.execute(RANK, "join", OMPI_COMM_WORLD_SIZE="2", WICK_MPI_LIBRARY=library, **LOOPBACK)
        self.assertIn("started 2 processes, but the MPI library sees 1", result.stdout)


if __name__ == "__main__":
    unittest.main()
